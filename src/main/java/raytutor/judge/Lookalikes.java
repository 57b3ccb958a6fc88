package raytutor.judge;

import java.util.Optional;
import raytutor.formula.Expr.Name;
import raytutor.judge.Blame.Culprit;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.sheet.Statement.Mood;

/**
 * Knows a missing result by its mistake: a value leads nowhere, and is just what one of that result's listed wrong
 * formulas gives.
 */
record Lookalikes(Hindsight sheet) {

    Optional<Culprit> find() {
        return sheet.values.stream()
                .filter(this::leadsNowhere)
                .flatMap(value -> sheet.known.results().stream()
                        .filter(result -> isMistakeFor(value, result)
                                && (value.standing() == Standing.STRANGE
                                        || isCalled(value, result)
                                        || takesItsPlace(value, result))
                                && !sheet.isWritten(result)
                                && !sheet.isBuiltOn(result, value))
                        .map(result -> new Culprit(value, Optional.of(result))))
                .findFirst();
    }

    private boolean leadsNowhere(Jotting value) {
        return value.form() != Form.EQUATION
                && value.chain().mood() == Mood.STATED
                && value.isTelling()
                && sheet.isWork(value)
                && !value.identity.byName()
                && value.identity.quantities().stream().noneMatch(Quantity::isResult)
                && !sheet.isVindicated(value);
    }

    /** It ends a sheet that owes this result. */
    private boolean takesItsPlace(Jotting value, Quantity result) {
        return sheet.known.isGoal(result)
                && value.quantity().isEmpty()
                && sheet.after(value).stream().noneMatch(sheet::isWork);
    }

    private boolean isCalled(Jotting value, Quantity result) {
        return sheet.clues(value).loosely().contains(result);
    }

    private static boolean isMistakeFor(Jotting value, Quantity result) {
        return result.admits(value.value())
                && result.method().step((Name) result.place()).stream()
                        .flatMap(step -> step.mistakes().stream())
                        .flatMap(mistake -> Known.valueOf(result.method(), mistake.formula()).stream())
                        .filter(wrong -> !result.is(wrong))
                        .anyMatch(wrong -> Numbers.same(wrong, value.exact())
                                || value.worked.cell().holds(wrong));
    }
}
