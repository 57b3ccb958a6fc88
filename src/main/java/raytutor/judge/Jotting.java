package raytutor.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import raytutor.formula.Expr;
import raytutor.formula.Value;
import raytutor.judge.rounding.Habit;
import raytutor.judge.rounding.Spread;
import raytutor.sheet.Link;
import raytutor.sheet.Statement.Chain;

/**
 * A value on the sheet, as the judge understands it. Each is itself and no other, though their numbers agree.
 *
 * <p>Beside its value it has an exact one: what its line comes to when every rounded number in it is given back its
 * digits. Where that is a true quantity to nine figures, the learner's formula is a right one, however they rounded.
 */
final class Jotting {
    enum Standing {
        /** A given, copied. */
        GIVEN,
        /** A step of some method. */
        STEP,
        /** Near kin of the steps or of earlier right values: a negative, a length, a product. */
        KIN,
        /** Nothing that is known to make sense here, which is no fault in itself. */
        STRANGE,
        /** A right rounding, but too coarse. */
        COARSE,
        CARRIED,
        WRONG;

        boolean isRight() {
            return compareTo(KIN) <= 0;
        }

        boolean isTainted() {
            return compareTo(CARRIED) >= 0;
        }

        boolean fails() {
            return this == WRONG || this == COARSE;
        }
    }

    /**
     * What a value turned out to be.
     *
     * @param quantities all that it is, the likeliest first; for a wrong value, what it should have been
     * @param sources earlier values that it was found to come from, though its line does not say so
     * @param byName whether its name said so
     */
    record Identity(Standing standing, List<Quantity> quantities, Value exact, List<Jotting> sources, boolean byName) {
        static Identity of(Standing standing, Value exact, List<Jotting> sources) {
            return new Identity(standing, List.of(), exact, sources, false);
        }

        Identity as(Standing other) {
            return new Identity(other, quantities, exact, sources, byName);
        }
    }

    final Worked worked;
    final Identity identity;

    /** The step that its name stands for in the exercise's own method, where it is something else. */
    final Optional<Quantity> misnamed;

    Jotting(Worked worked, Identity identity, Optional<Quantity> misnamed) {
        this.worked = worked;
        this.identity = identity;
        this.misnamed = misnamed;
    }

    Chain chain() {
        return worked.chain();
    }

    Value value() {
        return worked.value();
    }

    Value exact() {
        return identity.exact;
    }

    Form form() {
        return worked.form;
    }

    boolean isAngle() {
        return !Habit.bare(worked.written()).equals(worked.written())
                || quantity().filter(Quantity::isAngle).isPresent();
    }

    boolean isTelling() {
        return Numbers.isTelling(value());
    }

    /** Whether it only says an earlier value again. */
    boolean isRepeat() {
        return !identity.byName && !identity.sources.isEmpty();
    }

    /** Whether every step to it is right, but rounding has carried it far off. */
    boolean hasDrifted() {
        return standing() == Standing.COARSE
                && quantity().flatMap(Quantity::truth).equals(Optional.of(exact()));
    }

    /** A slip that has no place in any method, so that nobody knows what follows from it. */
    boolean isUnfollowedSlip() {
        return standing() == Standing.WRONG && identity.quantities.isEmpty();
    }

    /** Whether it is just what one of the step's listed mistakes gives. */
    boolean isMistakeFor(Quantity step) {
        return isTelling()
                && step.admits(value())
                && step.mistaken().stream()
                        .anyMatch(wrong -> Numbers.same(wrong, exact())
                                || worked.looseCell().holds(wrong));
    }

    /** Whether all its components but one are the quantity's, or two of them have changed places. */
    boolean isNearMissOf(Quantity other) {
        Value truth = other.truth().orElseThrow();
        if (truth.size() != 3 || value().size() != 3) {
            return false;
        }
        int[] apart = worked.looseCell().apart(Spread.of(truth));
        if (apart.length == 2) {
            return worked.cell.holds(apart[0], truth.get(apart[1])) && worked.cell.holds(apart[1], truth.get(apart[0]));
        }
        return apart.length == 1 && (truth.get((apart[0] + 1) % 3) != 0 || truth.get((apart[0] + 2) % 3) != 0);
    }

    Standing standing() {
        return identity.standing;
    }

    Optional<Quantity> quantity() {
        return identity.quantities.stream().findFirst();
    }

    List<Jotting> feeds() {
        return Stream.concat(worked.feeds().stream(), identity.sources.stream()).toList();
    }

    /**
     * A chain with its names bound and its links checked, and the value that it ends in.
     *
     * @param answer the link that has the value
     * @param cell the true values that it would be right for
     * @param exacts what its formulas come to without rounding
     * @param formula the first of them
     * @param feeds the earlier values that it uses, by name or by their numbers coming back
     * @param offspring what may be read off it, as the roots may off an equation
     */
    record Worked(
            Chain chain,
            Link answer,
            Value value,
            Spread cell,
            List<Value> exacts,
            Optional<Valuation> formula,
            List<Jotting> feeds,
            Form form,
            List<Value> offspring) {
        Expr written() {
            return answer.expr();
        }

        /** With a unit of the last place to spare on each side. */
        Spread looseCell() {
            return cell.widened(cell::width);
        }

        boolean isTainted() {
            return feeds.stream().anyMatch(feed -> feed.standing().isTainted());
        }
    }

    /** How much of its working a value shows. */
    enum Form {
        /** A number in a sentence, which may be any number at all. */
        MENTIONED,
        BARE,
        /** With arithmetic that is true. */
        COMPUTED,
        /** With a formula in names that is true. */
        DEFINED,
        /** A formula with its work left to the reader. */
        UNWORKED,
        EQUATION;

        boolean showsWork() {
            return compareTo(BARE) > 0;
        }

        /** Whether it is no work of the learner's. */
        boolean isAside() {
            return this == MENTIONED || this == UNWORKED;
        }
    }
}
