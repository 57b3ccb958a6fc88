package raytutor.judge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.rounding.Habit;

/** The values of a finished pass that still stand, seen from the last line. */
final class Hindsight {
    final Known known;
    final List<Jotting> values = new ArrayList<>();
    private final Set<Jotting> vindicated = new HashSet<>();

    Hindsight(Pass pass) {
        known = pass.known;
        for (Judged judged : pass.judged) {
            if (judged instanceof Judged.Weighed valued
                    && pass.corrections.voiding(judged).isEmpty()
                    && valued.jotting().form() != Form.UNWORKED) {
                values.add(valued.jotting());
            }
        }
        for (int at = values.size() - 1; at >= 0; at--) {
            Jotting value = values.get(at);
            if (!value.worked.feeds().isEmpty()
                    && (vindicated.contains(value) || isEvidence(value) || isAChannelOfAGoal(value))) {
                vindicated.addAll(value.worked.feeds());
            }
        }
    }

    /** Whether it went into a value that is right. A step's number that is only said again, under no name, did not. */
    boolean isVindicated(Jotting value) {
        return vindicated.contains(value)
                && !(value.form() == Form.BARE && value.standing() == Standing.STEP && isSaidAgain(value));
    }

    private boolean isAChannelOfAGoal(Jotting value) {
        return value.standing() == Standing.KIN
                && value.value().size() == 1
                && value.isTelling()
                && known.goals().stream()
                        .flatMap(goal -> goal.truth().filter(truth -> truth.size() > 1).stream())
                        .flatMap(truth -> truth.components().stream())
                        .anyMatch(part -> Numbers.same(part, value.exact()));
    }

    private boolean isSaidAgain(Jotting value) {
        return value.chain().name().isEmpty()
                && values.contains(value)
                && before(value).stream()
                        .anyMatch(
                                earlier -> earlier.form().showsWork() && Numbers.same(earlier.value(), value.value()));
    }

    /** Whether a later value comes from it. */
    boolean isUsed(Jotting value) {
        return after(value).stream().anyMatch(later -> later.feeds().contains(value));
    }

    /** A right step that is unlikely to be right by chance. */
    boolean isEvidence(Jotting value) {
        if (value.standing() != Standing.STEP) {
            return false;
        }
        boolean sharp = value.worked.exacts().stream().anyMatch(exact -> Numbers.same(exact, value.exact()))
                || Habit.asTyped(value.worked.written(), value.value()).holds(value.exact());
        return isGoal(value) || (sharp && (value.isTelling() || value.identity.byName()));
    }

    /** Whether a right value further down cannot be had without this step. */
    boolean isBuiltOn(Quantity step, Jotting from) {
        return after(from).stream()
                .filter(later -> later.isTelling() && later.misnamed.isEmpty() && isEvidence(later))
                .anyMatch(later -> later.identity.quantities().stream().anyMatch(other -> other.dependsOn(step)));
    }

    boolean isGoal(Jotting value) {
        return value.identity.quantities().stream().anyMatch(known::isGoal);
    }

    /** Neither a given, nor a number in passing, nor a check of what is already found. */
    boolean isWork(Jotting value) {
        return value.form() != Form.MENTIONED
                && value.standing() != Standing.GIVEN
                && !clues(value).isACheck()
                && !(value.standing() == Standing.STRANGE && clues(value).isARange());
    }

    boolean hasSlip() {
        return values.stream().anyMatch(value -> value.standing().isTainted());
    }

    /** Whether some value is this step, by any method. */
    boolean isWritten(Quantity step) {
        return values.stream()
                .flatMap(value -> value.identity.quantities().stream())
                .anyMatch(other -> other.place().equals(step.place()));
    }

    Clues clues(Jotting value) {
        return new Clues(known, value.chain());
    }

    List<Jotting> before(Jotting value) {
        return values.subList(0, values.indexOf(value));
    }

    List<Jotting> after(Jotting value) {
        return values.subList(values.indexOf(value) + 1, values.size());
    }

    Optional<Jotting> last(Predicate<Jotting> test) {
        for (int at = values.size() - 1; at >= 0; at--) {
            if (test.test(values.get(at))) {
                return Optional.of(values.get(at));
            }
        }
        return Optional.empty();
    }
}
