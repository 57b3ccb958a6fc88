package raytutor.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import raytutor.formula.Expr;
import raytutor.formula.Value;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.rounding.Spread;
import raytutor.language.Text;
import raytutor.notation.PlainText;
import raytutor.sheet.Link;
import raytutor.sheet.Statement.Chain;
import raytutor.topic.Tolerance;

/** Puts what the last pass found on the lines of the sheet. */
final class Marks {
    /** Finding a cause is the dearest part of judging, and nobody reads this many. */
    private static final int MAX_CAUSES = 20;

    private final Pass pass;
    private final List<Mark> marks = new ArrayList<>();
    private final Map<Chain, Integer> places = new HashMap<>();
    private final List<Mark> idle = new ArrayList<>();
    private int causes;

    private Marks(Pass pass) {
        this.pass = pass;
    }

    static List<Mark> of(Pass pass, List<Mark> claims) {
        Marks all = new Marks(pass);
        pass.judged.forEach(all::add);
        all.marks.addAll(claims);
        // A step's formula on the way to its value calls for no comment.
        Set<Expr> valued = new HashSet<>();
        all.marks.forEach(mark -> mark.known().ifPresent(valued::add));
        all.marks.removeIf(mark -> mark.verdict() == Verdict.UNCHECKED
                && mark.read() instanceof Mark.Unread unread
                && unread.subject().filter(valued::contains).isPresent()
                && unread.fault().filter(fault -> fault.text().isEmpty()).isPresent());
        // A number in a sentence is listed only where its line would otherwise go unmentioned.
        Set<Integer> marked = new HashSet<>();
        all.marks.forEach(mark -> marked.add(mark.line()));
        all.idle.stream().filter(mark -> marked.add(mark.line())).forEach(all.marks::add);
        all.marks.sort(Comparator.comparingInt(Mark::line));
        return all.marks;
    }

    private void add(Judged judged) {
        Optional<Finding> replaced = pass.corrections.voiding(judged).map(why -> Finding.of(Verdict.UNCHECKED, why));
        if (judged instanceof Judged.Weighed valued) {
            value(valued, replaced);
        } else if (judged instanceof Judged.Related related) {
            relation(related);
        } else if (judged instanceof Judged.Unvalued unread) {
            Text why = unread.fault()
                    .map(fault -> fault.why().text())
                    .orElse(unread.subject()
                            .map(name -> Text.of("judge.left-empty", PlainText.of(name)))
                            .orElse(Text.of("judge.no-maths")));
            Finding finding =
                    replaced.orElse(Finding.of(unread.counts() ? Verdict.UNREADABLE : Verdict.UNCHECKED, why));
            (unread.subject().isEmpty() && !unread.counts() ? idle : marks)
                    .add(new Mark(unread.line(), new Mark.Unread(unread.subject(), unread.fault()), finding));
        }
    }

    private void relation(Judged.Related related) {
        if (related.broken().isPresent()) {
            marks.add(new Mark(
                    related.broken().get().after().line(),
                    new Mark.Interim(),
                    Finding.of(Verdict.WRONG, related.broken().get().message())));
        } else if (!related.heldOn().isEmpty()) {
            related.heldOn()
                    .forEach(line -> marks.add(new Mark(
                            line, new Mark.Interim(), related.tainted() ? follows() : Finding.of(Verdict.CORRECT))));
        } else if (related.chain().links().stream().anyMatch(Link::hasDigit)) {
            idle.add(new Mark(
                    related.chain().line(),
                    new Mark.Interim(),
                    Finding.of(Verdict.UNCHECKED, Text.of("judge.formula-alone"))));
        }
    }

    private static Finding follows() {
        return Finding.of(Verdict.CARRIED, Text.of("judge.follows"));
    }

    private void value(Judged.Weighed valued, Optional<Finding> replaced) {
        Jotting jotting = valued.jotting();
        Chain chain = jotting.chain();
        Finding finding = replaced.orElseGet(() -> finding(valued));
        int line = finding.verdict() == Verdict.WRONG
                ? lineOfFault(valued)
                : jotting.worked.answer().line();
        Mark mark = new Mark(line, read(jotting), finding);
        if (!chain.rows().isEmpty()) {
            gathered(jotting, mark);
        } else if (finding.verdict() == Verdict.UNCHECKED && chain.links().size() == 1) {
            idle.add(mark);
        } else {
            places.put(chain, marks.size());
            marks.add(mark);
        }
        chain.links().stream()
                .filter(link ->
                        link.isNumeric() || (link.hasDigit() && link.word().isEmpty()))
                .map(Link::line)
                .distinct()
                .filter(other -> other != line)
                .forEach(other -> marks.add(
                        new Mark(other, new Mark.Interim(), elsewhere(other, mark, valued, replaced.isPresent()))));
    }

    /** For the other lines that a chain runs over. */
    private static Finding elsewhere(int line, Mark whole, Judged.Weighed valued, boolean replaced) {
        boolean wrong = whole.verdict() == Verdict.WRONG;
        if (whole.verdict() == Verdict.CARRIED || (wrong && line > whole.line())) {
            return follows();
        }
        boolean inNumbers =
                valued.jotting().chain().links().stream().anyMatch(link -> link.line() == line && link.isNumeric());
        // A wrong value may come from the formula above it.
        boolean held = wrong ? inNumbers : valued.heldOn().stream().anyMatch(next -> next >= line);
        if (held && !replaced) {
            return Finding.of(Verdict.CORRECT);
        }
        return replaced ? whole.finding() : Finding.of(Verdict.UNCHECKED, Text.of("judge.formula-alone"));
    }

    private Finding finding(Judged.Weighed valued) {
        Jotting jotting = valued.jotting();
        Form form = jotting.form();
        if (jotting.standing() == Standing.WRONG) {
            return causes++ < MAX_CAUSES
                    ? valued.cause().get()
                    : Finding.of(Verdict.WRONG, Text.of("judge.also-wrong"));
        } else if (form == Form.UNWORKED && valued.heldOn().isEmpty()) {
            return Finding.of(Verdict.UNCHECKED, Text.of("judge.left-to-do"));
        } else if (isUnrecognised(valued)) {
            return Finding.of(Verdict.UNCHECKED, Text.of("judge.unknown-value"));
        }
        return switch (jotting.standing()) {
            case CARRIED -> follows();
            case COARSE -> Finding.of(Verdict.IMPRECISE, adviceOnDigits(jotting));
            case STRANGE, KIN -> Finding.of(Verdict.CORRECT);
            case GIVEN, STEP, WRONG -> valued.cause().get();
        };
    }

    /** No tick is given where no link was checked, and the value is nothing known or may be known by chance. */
    private boolean isUnrecognised(Judged.Weighed valued) {
        Jotting jotting = valued.jotting();
        if (jotting.standing() == Standing.STRANGE) {
            boolean derived = jotting.isTelling() && !jotting.identity.sources().isEmpty();
            return jotting.form() == Form.MENTIONED || (valued.heldOn().isEmpty() && !derived);
        }
        boolean merelyKin = jotting.standing() == Standing.KIN
                && jotting.form() == Form.BARE
                && jotting.quantity().isEmpty();
        return (jotting.form() == Form.MENTIONED || merelyKin) && !jotting.isTelling() && !isHinted(jotting);
    }

    private Text adviceOnDigits(Jotting coarse) {
        boolean drifted = pass.habit.tolerance().equals(Tolerance.USUAL) && coarse.hasDrifted();
        return drifted ? Text.of("judge.drifted") : pass.habit.advice();
    }

    private boolean isHinted(Jotting jotting) {
        return new Clues(pass.known, jotting.chain()).suggests(jotting.exact());
    }

    /** With every link sound, the fault lies in the first that is in numbers. */
    private static int lineOfFault(Judged.Weighed valued) {
        Chain chain = valued.jotting().chain();
        return valued.broken()
                .map(broken -> broken.after().line())
                .orElse(chain.links().stream()
                        .filter(Link::isNumeric)
                        .findFirst()
                        .orElse(chain.last())
                        .line());
    }

    private Mark.Read read(Jotting jotting) {
        if (jotting.form() == Form.EQUATION) {
            return new Mark.Interim();
        }
        Clues clues = new Clues(pass.known, jotting.chain());
        boolean sure = jotting.identity.byName()
                || !jotting.standing().isRight()
                || jotting.isTelling()
                || jotting.quantity().filter(pass.known::isGoal).isPresent()
                || jotting.form() == Form.DEFINED
                || isHinted(jotting);
        Optional<Quantity> quantity = jotting.quantity()
                .filter(found -> sure && (found.place() instanceof Expr.Name || jotting.identity.byName()));
        Optional<Value> expected = quantity.flatMap(Quantity::truth);
        Optional<Expr> subject = quantity.map(Quantity::symbol)
                .or(() -> clues.subject().filter(any -> jotting.chain().links().size() > 1));
        return new Mark.Amount(subject, quantity.isPresent(), jotting.worked.written(), jotting.value(), expected);
    }

    /** A vector worked out on three lines gets a mark on each. One slip is still one wrong line. */
    private void gathered(Jotting vector, Mark whole) {
        if (whole.verdict() == Verdict.UNCHECKED) {
            return;
        }
        List<Chain> rows = vector.chain().rows();
        int[] off = whole.expected()
                .map(truth -> vector.worked.looseCell().apart(Spread.of(truth)))
                .orElse(new int[0]);
        int faulty =
                whole.verdict().fails() ? rows.get(off.length == 0 ? 0 : off[0]).line() : whole.line();
        for (int axis = 0; axis < rows.size(); axis++) {
            Integer place = places.get(rows.get(axis));
            if (place != null && marks.get(place).verdict() != Verdict.WRONG) {
                Mark row = marks.get(place);
                int component = axis;
                boolean isOff = Arrays.stream(off).anyMatch(each -> each == component);
                marks.set(
                        place,
                        new Mark(row.line(), new Mark.Interim(), ofComponent(row, isOff, whole.verdict(), faulty)));
            }
        }
        marks.removeIf(mark -> mark.line() == faulty
                && mark.verdict() != Verdict.WRONG
                && rows.stream().filter(row -> row.line() == faulty).count() == 1
                && mark.read() instanceof Mark.Interim);
        places.clear();
        marks.add(new Mark(faulty, whole.read(), whole.finding()));
    }

    private static Finding ofComponent(Mark row, boolean isOff, Verdict whole, int faulty) {
        if (!whole.fails()) {
            return whole == Verdict.CORRECT || isOff ? Finding.of(whole) : row.finding();
        } else if (row.line() == faulty) {
            return Finding.of(Verdict.UNCHECKED);
        }
        return isOff ? Finding.of(Verdict.CARRIED, Text.of("judge.same-slip", faulty)) : row.finding();
    }
}
