package raytutor.judge;

import java.util.Optional;
import java.util.stream.Stream;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.Links.Break;

/**
 * What outweighs a value's name and number: a ruling from an earlier pass, a misprint, a false link, or drift.
 *
 * @param broken the first false link of its chain
 */
record Overruling(Naming naming, Optional<Ruling> ruling, Optional<Break> broken) {
    /** The share of a result by which rounding may move it, if that is also over two units of its last place. With no work above it, half that. */
    private static final double DRIFT = 0.05;

    Jotting of(Jotting jotting) {
        if (ruling.orElse(null) instanceof Ruling.Convicted convicted) {
            boolean coarse = convicted.quantity().filter(naming::isOnlyCoarse).isPresent() && broken.isEmpty();
            return naming.as(coarse ? Standing.COARSE : Standing.WRONG, convicted.quantity());
        } else if (jotting.standing() != Standing.WRONG && naming.isMisprint()) {
            return naming.as(Standing.WRONG, Optional.empty());
        } else if (broken.isPresent()) {
            return naming.as(Standing.WRONG, meantBy(jotting, broken.get()));
        } else if (ruling.orElse(null) instanceof Ruling.Excused) {
            return naming.as(Standing.CARRIED, Optional.empty());
        }
        return hasDrifted(jotting)
                ? new Jotting(jotting.worked, jotting.identity.as(Standing.COARSE), jotting.misnamed)
                : jotting;
    }

    /** The step that a false chain was after: by its name, or by what its left side comes to. */
    private Optional<Quantity> meantBy(Jotting jotting, Break link) {
        Value meant = link.gives().exact();
        Clues clues = naming.clues();
        return jotting.quantity()
                .filter(any -> jotting.identity.byName())
                .or(() -> Stream.concat(clues.loosely().stream(), clues.known().steps().stream())
                        .filter(step -> step.isStep() && Numbers.isTelling(meant) && step.is(meant))
                        .findFirst())
                .or(() -> clues.named().filter(step -> step.isStep() && step.admits(jotting.value())));
    }

    /** Each step is right, but rounding has carried the result far off. */
    private boolean hasDrifted(Jotting result) {
        if (result.standing() != Standing.STEP || !result.identity.sources().isEmpty()) {
            return false;
        }
        double moved = result.exact().distance(result.value());
        // No share of a true 0 says anything, so there the scene is the measure.
        double size = Numbers.same(result.exact(), Scalar.of(0))
                ? naming.clues().known().sceneSize()
                : Numbers.size(result.exact());
        return moved > (naming.identifier().memory().hasWork() ? DRIFT : DRIFT / 2) * size
                && moved > 2 * naming.identifier().habit().unit(size)
                && result.identity.quantities().stream()
                        .filter(naming.clues().known()::isGoal)
                        .anyMatch(goal -> goal.is(result.exact()) && !naming.isAccepted(goal, false));
    }
}
