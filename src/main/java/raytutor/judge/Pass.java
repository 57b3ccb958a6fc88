package raytutor.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.judge.Equations.Sounding;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Identity;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.Jotting.Worked;
import raytutor.judge.Meanings.Source;
import raytutor.judge.rounding.Habit;
import raytutor.judge.rounding.Spread;
import raytutor.language.BadInput;
import raytutor.notation.PlainText;
import raytutor.sheet.Link;
import raytutor.sheet.Statement;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.Statement.Garbled;
import raytutor.sheet.Statement.Misreading;
import raytutor.sheet.Statement.Mood;
import raytutor.sheet.Statement.Prose;

/** One go through a problem's statements from the top, with one habit, and with what earlier passes have shown. */
final class Pass {
    final Known known;
    final Habit habit;
    final Memory memory = new Memory();
    final Papers papers;
    final Binder binder;
    final Corrections corrections = new Corrections();
    final List<Judged> judged = new ArrayList<>();

    private final Map<Chain, List<Name>> givens;
    private final boolean countsFromOne;
    private Optional<Jotting> lastEquation = Optional.empty();

    Pass(
            Known known,
            List<Statement> statements,
            Map<Chain, List<Name>> givens,
            Habit habit,
            Map<Chain, Ruling> rulings) {
        this.known = known;
        this.givens = givens;
        this.habit = habit;
        papers = new Papers(known, habit);
        binder = new Binder(new Meanings(known, memory, papers), habit);
        countsFromOne = statements.stream()
                .anyMatch(each -> each instanceof Chain chain
                        && chain.name().map(Memory::plain).equals(Optional.of("t2")));
        for (Statement statement : statements) {
            if (statement instanceof Chain chain) {
                take(chain, Optional.ofNullable(rulings.get(chain)));
            } else if (statement instanceof Prose prose) {
                judged.add(new Judged.Spoken(prose.line(), prose.words(), memory.all.size(), prose.wraps()));
            } else if (statement instanceof Garbled line) {
                boolean pastALimit = line.fault()
                        .filter(fault -> fault.why().column().isEmpty())
                        .isPresent();
                judged.add(new Judged.Unvalued(line.line(), Optional.empty(), line.fault(), pastALimit));
            }
        }
    }

    Naming naming(Worked worked, Clues clues) {
        return new Naming(new Identifier(known, memory, papers, habit, worked), clues, countsFromOne);
    }

    private void take(Chain chain, Optional<Ruling> ruling) {
        Clues clues = new Clues(known, chain);
        Optional<Quantity> named = placeOf(chain, ruling)
                .map(place -> Quantity.of(known.own().get(0), place))
                .or(clues::named);
        if (chain.fault().isPresent()) {
            misread(chain, named, chain.fault().get());
            return;
        } else if (chain.isLeftEmpty()) {
            leftEmpty(chain, named);
            return;
        }
        Examiner examiner = new Examiner(this, clues, ruling);
        Optional<Link> answer = new Answers(named).in(chain);
        Optional<Sounding> equation =
                named.isPresent() && (answer.isPresent() || !chain.last().hasDigit())
                        ? Optional.empty()
                        : new Equations(binder, new Geometry(known)).of(chain);
        if (equation.isPresent()) {
            Judged.Weighed valued = examiner.equation(equation.get(), lastEquation, givens.containsKey(chain));
            lastEquation = Optional.of(valued.jotting());
            add(valued);
        } else if (answer.isEmpty() || isRange(chain) || (named.isEmpty() && isOpenEquation(chain))) {
            unworked(chain, clues, named);
        } else {
            try {
                add(examiner.value(named, answer.get()));
            } catch (BadInput noValue) {
                misread(chain, named, new Misreading(new BadInput(noValue.text()), ""));
            }
        }
    }

    /** What the tutor asked for, or the given that the chain sets. */
    private Optional<Expr> placeOf(Chain chain, Optional<Ruling> ruling) {
        return ruling.orElse(null) instanceof Ruling.Requested requested
                ? Optional.of(requested.place())
                : givens.getOrDefault(chain, List.of()).stream().findFirst().map(name -> name);
    }

    private void add(Judged.Weighed valued) {
        Jotting jotting = valued.jotting();
        judged.add(valued);
        if (!jotting.chain().isClaimed() && !jotting.standing().isRight()) {
            corrections.unclaimed(valued);
            return;
        }
        corrections.take(valued);
        if (!jotting.form().isAside()) {
            papers.write(jotting);
        }
        memory.add(jotting);
    }

    /** It counts against the sheet if it leaves a step or a given without its value. */
    private void misread(Chain chain, Optional<Quantity> named, Misreading fault) {
        boolean counts = chain.isClaimed()
                && (named.isPresent() || (known.own().isEmpty() && chain.name().isPresent()));
        Judged unread = new Judged.Unvalued(chain.line(), named.map(Quantity::symbol), Optional.of(fault), counts);
        judged.add(unread);
        named.filter(any -> counts).ifPresent(step -> corrections.unread(step, unread));
    }

    private void leftEmpty(Chain chain, Optional<Quantity> named) {
        if (chain.mood() != Mood.SUPPOSED && (named.isPresent() || chain.first().hasDigit())) {
            judged.add(new Judged.Unvalued(chain.line(), named.map(Quantity::symbol), Optional.empty(), false));
        }
    }

    /** A comparison, or formulas with no value after them. */
    private void unworked(Chain chain, Clues clues, Optional<Quantity> named) {
        boolean defines = chain.name().isPresent() && chain.equated().size() > 1;
        List<Link> links = chain.links().subList(defines ? 1 : 0, chain.links().size());
        if (defines && !chain.compares() && chain.mood() == Mood.STATED) {
            define(chain, links.get(0), named);
        }
        if (!chain.compares()
                && named.filter(Quantity::isStep).isPresent()
                && clues.subject().isPresent()) {
            Optional<Expr> symbol = named.map(Quantity::symbol);
            Misreading noAnswer = new Misreading(BadInput.of("judge.no-answer", PlainText.of(symbol.get())), "");
            judged.add(new Judged.Unvalued(chain.line(), symbol, Optional.of(noAnswer), false));
        } else {
            Links checked = new Links(binder, chain.compares() ? links : List.of(), null);
            boolean tainted =
                    checked.feeds.stream().anyMatch(feed -> feed.standing().isTainted());
            judged.add(new Judged.Related(
                    chain, checked.heldOn, checked.broken.filter(any -> chain.isClaimed()), tainted));
        }
    }

    /** A formula in the learner's own values gives its name a value, for later lines to use. */
    private void define(Chain chain, Link formula, Optional<Quantity> named) {
        binder.usual(formula).stream()
                .findFirst()
                .filter(is -> is.source() == Source.WRITTEN)
                .ifPresent(is -> {
                    Worked worked = new Worked(
                            chain,
                            formula,
                            is.value(),
                            Spread.of(is.value()),
                            List.of(is.exact()),
                            Optional.of(is),
                            is.feeds(),
                            Form.UNWORKED,
                            List.of());
                    Standing sound =
                            named.filter(step -> step.is(is.exact())).isPresent() ? Standing.KIN : Standing.STRANGE;
                    Identity identity =
                            Identity.of(worked.isTainted() ? Standing.CARRIED : sound, is.exact(), List.of());
                    memory.add(new Jotting(worked, identity, Optional.empty()));
                });
    }

    /** The 2 of 2 ≤ t ≤ 4.5 is a bound, and no value of anything. */
    private static boolean isRange(Chain chain) {
        return chain.links().size() == 3
                && chain.equated().size() == 1
                && !chain.links().get(1).isNumeric()
                && !chain.last().isEquality();
    }

    /** One whose letters are not known, such as Ak² + Bk + C = 0. Its right side is no value of anything. */
    private boolean isOpenEquation(Chain chain) {
        return chain.links().size() == 2
                && chain.first().isRead()
                && chain.first().expr() instanceof Binary sum
                && sum.operator().isSum()
                && chain.last().isRead()
                && chain.last().expr() instanceof Num number
                && number.decimals() == 0
                && binder.usual(chain.first()).stream().allMatch(side -> side.source() == Source.GUESSED);
    }
}
