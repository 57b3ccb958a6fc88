package raytutor.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import raytutor.formula.Digits;
import raytutor.formula.Evaluator;
import raytutor.formula.Scalar;
import raytutor.formula.Shape;
import raytutor.formula.Value;
import raytutor.judge.Equations.SolvedFor;
import raytutor.judge.Equations.Sounding;
import raytutor.judge.Equations.Tested;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.Jotting.Worked;
import raytutor.judge.Links.Break;
import raytutor.judge.Meanings.Source;
import raytutor.judge.rounding.Habit;
import raytutor.judge.rounding.Spread;
import raytutor.language.BadInput;
import raytutor.sheet.Lexicon;
import raytutor.sheet.Link;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.Statement.Mood;

/** Examines one chain that ends in a value or is an equation, in the light of the lines above it. */
final class Examiner {

    private final Pass pass;
    private final Chain chain;
    private final Clues clues;
    private final Optional<Ruling> ruling;

    /** The chain's links checked from some place on, and its value weighed by them. */
    private record Trial(Links links, Naming naming) {}

    Examiner(Pass pass, Clues clues, Optional<Ruling> ruling) {
        this.pass = pass;
        this.clues = clues;
        this.ruling = ruling;
        chain = clues.chain();
    }

    /**
     * An answer that has no value, or that may be a slip of the keys, is refused.
     *
     * @param named the quantity that its name, or the tutor's question, says it is
     */
    Judged.Weighed value(Optional<Quantity> named, Link answer) {
        Value value = Evaluator.NUMBERS.evaluate(answer.expr());
        List<Link> links = new ArrayList<>(chain.links());
        links.set(Answers.place(chain), answer);
        boolean hasName = clues.subject().isPresent()
                && (named.isPresent() || chain.name().isPresent());
        Trial trial = weigh(links.subList(hasName ? names(links) : 0, links.size()), answer, value);
        Optional<Quantity> meant = isRuled(Ruling.Acquitted.class) ? Optional.empty() : named;
        Optional<Jotting> plain =
                isRuled(Ruling.Convicted.class) ? Optional.empty() : meant.flatMap(trial.naming::plainly);
        if (plain.isEmpty() && isRuled(Ruling.Requested.class)) {
            plain = Optional.of(trial.naming.notAs(named.orElseThrow()));
        } else if (plain.isEmpty() && hasName && chain.name().isEmpty()) {
            // The N·L of N·L = 0.5 is a formula too, in names that may be the learner's own.
            trial = weigh(links, answer, value);
            meant = trial.links.startsFromOwnValues() ? Optional.empty() : meant;
        }
        Jotting jotting = plain.isPresent() ? plain.get() : trial.naming.otherwise(meant);
        if (named.isPresent() && isMisread(jotting, named.get())) {
            throw misreading(named.get());
        }
        Optional<Break> broken = trial.links.broken.filter(found -> !isForgiven(found, jotting));
        return judged(jotting, trial.naming, trial.links.heldOn, broken);
    }

    /** @param before the last equation above, which this one is likely to come from */
    Judged.Weighed equation(Sounding equation, Optional<Jotting> before, boolean isGiven) {
        List<Jotting> feeds = new ArrayList<>(equation.feeds());
        before.filter(last -> !last.standing().isRight()).ifPresent(feeds::add);
        Links numeric = new Links(
                pass.binder, chain.links().stream().filter(Link::isNumeric).toList(), null);
        return equation.status() instanceof Tested tested
                ? tested(tested, feeds, isGiven, numeric.broken)
                : solved((SolvedFor) equation.status(), feeds, numeric.broken);
    }

    private Judged.Weighed tested(Tested tested, List<Jotting> feeds, boolean isGiven, Optional<Break> broken) {
        Value zero = Scalar.of(0);
        Worked worked = ofEquation(zero, Spread.of(zero), feeds, tested.offspring());
        Naming naming = pass.naming(worked, clues);
        Standing standing;
        if (tested.holds() || isGiven) {
            standing = Standing.KIN;
        } else if (worked.isTainted() || pass.papers.hasSlip()) {
            standing = Standing.CARRIED;
        } else {
            standing = tested.certain() ? Standing.WRONG : Standing.STRANGE;
        }
        return judged(naming.as(standing, Optional.empty()), naming, Set.of(), broken);
    }

    /** An equation in one unknown stands for its root. */
    private Judged.Weighed solved(SolvedFor root, List<Jotting> feeds, Optional<Break> broken) {
        Worked worked = ofEquation(root.value(), root.cell(), feeds, List.of(root.value()));
        Chain solved = Chain.of(List.of(), List.of(Link.word(chain.line(), root.unknown()), worked.answer()));
        Naming naming = pass.naming(worked, new Clues(pass.known, solved));
        Optional<Quantity> named = naming.clues()
                .named()
                .filter(step -> step.isResult()
                        && step.admits(root.value())
                        && step.id().equals("t"));
        Jotting jotting = named.flatMap(naming::plainly).orElseGet(() -> naming.otherwise(named));
        // An equation is about its unknown, and any likeness of its root to something else is chance.
        boolean isAstray = jotting.standing() == Standing.KIN
                && jotting.quantity().isEmpty()
                && jotting.misnamed.isEmpty()
                && followsASolvedOne();
        return judged(isAstray ? naming.as(Standing.STRANGE, Optional.empty()) : jotting, naming, Set.of(), broken);
    }

    private boolean followsASolvedOne() {
        return pass.memory.recent().stream()
                .limit(1)
                .anyMatch(last -> last.form() == Form.EQUATION && last.standing() == Standing.STEP);
    }

    private Worked ofEquation(Value value, Spread cell, List<Jotting> feeds, List<Value> offspring) {
        Link shown = Link.of(chain.line(), "", Digits.exactly(value));
        return new Worked(chain, shown, value, cell, List.of(value), Optional.empty(), feeds, Form.EQUATION, offspring);
    }

    private Judged.Weighed judged(Jotting found, Naming naming, Set<Integer> heldOn, Optional<Break> broken) {
        Jotting jotting = new Overruling(naming, ruling, broken).of(found);
        return new Judged.Weighed(jotting, heldOn, broken, Cause.of(jotting, broken, naming));
    }

    private boolean isRuled(Class<? extends Ruling> kind) {
        return ruling.filter(kind::isInstance).isPresent();
    }

    /** How many links it starts with that are only given the value, as both in r = t = 0.47. */
    private int names(List<Link> links) {
        int count = 1;
        while (links.get(count)
                .word()
                .filter(word -> !pass.binder.meanings().isWritten(word)
                        && !pass.binder.meanings().isComponent(word))
                .isPresent()) {
            count++;
        }
        return count;
    }

    private Trial weigh(List<Link> links, Link answer, Value value) {
        Links checked = new Links(pass.binder, links, answer);
        List<Value> exacts = checked.leading.stream()
                .map(Valuation::exact)
                .filter(exact -> exact.size() == value.size())
                .toList();
        Spread cell = pass.habit.cell(answer.expr(), value);
        Form form = form(checked.leading, answer, value);
        Worked worked = new Worked(
                chain,
                answer,
                value,
                cell,
                exacts,
                checked.leading.stream().findFirst(),
                List.copyOf(checked.feeds),
                form,
                List.of());
        return new Trial(checked, pass.naming(worked, clues));
    }

    private Form form(List<Valuation> leading, Link answer, Value value) {
        boolean inSentence = chain.links().size() == 1
                && !chain.label().isEmpty()
                && chain.rows().isEmpty();
        if (Answers.leavesWork(answer.expr())) {
            return Form.UNWORKED;
        } else if (leading.stream().anyMatch(link -> !link.reading().isNumeric())) {
            return Form.DEFINED;
        } else if (!leading.isEmpty() && (!inSentence || (Numbers.isTelling(value) && value.size() > 1))) {
            return Form.COMPUTED;
        }
        return inSentence && value.size() == 1 && isInPassing(answer) ? Form.MENTIONED : Form.BARE;
    }

    /** As the 2 of “there are 2 roots” is, and the 2.97 of “the distance is 2.97” is not. */
    private boolean isInPassing(Link number) {
        return (Habit.decimals(number.expr()) == 0 || !pass.memory.hasWork())
                && !number.roughly()
                && !(chain.continuesAList() && followsAValue())
                && !Lexicon.PRESENTS.contains(chain.label().get(chain.label().size() - 1));
    }

    private boolean followsAValue() {
        return pass.memory.recent().stream()
                .limit(1)
                .anyMatch(last -> last.chain().line() == chain.line() && last.form() != Form.MENTIONED);
    }

    /** A vector for a number, or a ± for one value, may be a slip of the keys. It is not guessed at. */
    private boolean isMisread(Jotting jotting, Quantity named) {
        boolean misshapen = !named.admits(jotting.value());
        if (misshapen && jotting.standing() == Standing.WRONG) {
            return true;
        } else if (named.isGiven() || !chain.label().isEmpty() || chain.links().size() > 2) {
            return false;
        }
        boolean groundless = jotting.standing() == Standing.STRANGE
                || (jotting.standing().compareTo(Standing.STEP) > 0
                        && !jotting.standing().isTainted()
                        && jotting.identity.sources().isEmpty());
        return (misshapen && groundless && jotting.form() == Form.BARE)
                || (chain.mood() == Mood.FORKED && !named.isResult());
    }

    private BadInput misreading(Quantity named) {
        String wanted = Shape.of(named.place()).isScalar() ? "formula.number-wanted" : "formula.three-components";
        return BadInput.of(chain.mood() == Mood.FORKED ? "formula.two-values" : wanted);
    }

    /** A formula in names may be far from its value where steps are left out, and their roundings with them. */
    private static boolean isForgiven(Break broken, Jotting jotting) {
        return !broken.gives().reading().isNumeric()
                && broken.after().isEquality()
                && jotting.standing() == Standing.STEP
                && broken.gives().source() == Source.LEFT_OUT
                && jotting.identity.quantities().stream()
                        .anyMatch(step -> step.is(broken.gives().exact()));
    }
}
