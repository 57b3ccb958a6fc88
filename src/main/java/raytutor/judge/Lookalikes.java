package raytutor.judge;

import java.util.Optional;
import raytutor.judge.Blame.Culprit;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.sheet.Statement.Mood;

/**
 * Knows a missing step by its mistake: a value leads to nothing right, and is just what one of that step's listed wrong
 * formulas gives.
 */
record Lookalikes(Hindsight sheet, Reached reached) {

    Optional<Culprit> find() {
        return sheet.values.stream()
                .filter(this::leadsNowhere)
                .flatMap(value -> sheet.known.steps().stream()
                        .filter(step -> step.method().topic().isMain()
                                && mayStandFor(value, step)
                                && value.isMistakeFor(step)
                                && !sheet.isWritten(step))
                        .map(step -> new Culprit(value, Optional.of(step))))
                .findFirst();
    }

    private boolean leadsNowhere(Jotting value) {
        return value.form() != Form.EQUATION
                && value.chain().mood() == Mood.STATED
                && !value.identity.byName()
                && value.identity.quantities().stream().noneMatch(Quantity::isResult)
                && sheet.isWork(value)
                && !sheet.isVindicated(value);
    }

    /** A step on the way counts only if the work goes on from it, and never arrives. */
    private boolean mayStandFor(Jotting value, Quantity step) {
        if (!step.isResult()) {
            return value.standing() != Standing.STEP && !reached.isComplete() && sheet.isUsed(value);
        }
        // On an unfinished sheet, a value that makes sense may only be on its way.
        boolean isLeftOver = reached.isComplete() && value.standing() != Standing.STEP;
        boolean isPutForward = sheet.known.isGoal(step)
                && (!value.chain().label().isEmpty() || value.chain().name().isPresent())
                && value.quantity().isEmpty()
                && (sheet.after(value).stream().noneMatch(sheet::isWork)
                        || (value.value().size() > 1 && !sheet.isUsed(value)));
        return (value.standing() == Standing.STRANGE
                        || isLeftOver
                        || isPutForward
                        || sheet.clues(value).loosely().contains(step))
                && !sheet.isBuiltOn(step, value);
    }
}
