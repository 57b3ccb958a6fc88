package raytutor.sheet;

import java.util.List;
import java.util.Optional;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.sheet.Statement.Chain;
import raytutor.topic.Exercise;
import raytutor.topic.Solution;

/** Tells a problem's givens, written again or with new values, from the work on it. */
public record Restating(Exercise exercise) {
    /** Whether these chains change some of its givens, and do nothing else. Amid work, N may rather be N̂. */
    public boolean changesGivens(List<Chain> chains, boolean amidWork) {
        return chains.stream().allMatch(Posing::isPlain)
                && chains.stream().anyMatch(chain -> isChanged(chain) && !(amidWork && mayBeAStep(chain)));
    }

    /** The problem with these givens in place of its own. Givens that make no problem are refused. */
    public Exercise changedBy(List<Statement> statements) {
        return new Posing(exercise.topic(), statements).inheritingAll(exercise).exercise();
    }

    boolean isStep(Chain chain) {
        return chain.name().flatMap(exercise.topic().names()::find).orElse(null) instanceof Name step
                && Posing.valueFor(step, chain).isPresent();
    }

    /** The given whose name and shape a chain has. Beside D_raw, D is a step. */
    Optional<Name> given(Chain chain) {
        return chain.name()
                .filter(word ->
                        word.length() > 1 || exercise.topic().names().find(word).isPresent())
                .flatMap(word -> Posing.givenCalled(exercise.topic(), word))
                .filter(name -> exercise.solution().givens().containsKey(name.id())
                        || !exercise.solution().has(name))
                .filter(name -> Posing.valueFor(name, chain).isPresent());
    }

    /** As N may be N̂, where the two differ. */
    boolean mayBeAStep(Chain chain) {
        Solution truth = exercise.solution();
        return given(chain)
                .filter(truth::has)
                .flatMap(name -> exercise.topic()
                        .restatement(name)
                        .filter(step -> truth.has(step) && !truth.value(step).sameAs(truth.value(name))))
                .isPresent();
    }

    /** As “light: (0, 3, −4)” has, where that is the way to the light. A round number may be one by chance. */
    boolean hasAStepsValue(Chain chain) {
        Solution truth = exercise.solution();
        return given(chain)
                .flatMap(name -> Posing.valueFor(name, chain))
                .filter(value -> (value.size() > 1 || value.get(0) % 0.5 != 0)
                        && truth.steps().stream()
                                .anyMatch(step -> truth.value(step.name()).size() == value.size()
                                        && truth.value(step.name()).sameAs(value)))
                .isPresent();
    }

    /** A given that is rounded or normalised under its own name has not changed. */
    boolean isChanged(Chain chain) {
        Optional<Name> name = given(chain);
        Value known =
                name.map(given -> exercise.solution().values().get(given.id())).orElse(null);
        if (name.isEmpty() || known == null) {
            return name.isPresent();
        }
        Value written = Posing.valueFor(name.get(), chain).orElseThrow();
        boolean normalised = written.size() == 3 && known.size() == 3 && isUnitOf(written, known);
        return written.distance(known) > 0.005 && !normalised;
    }

    /** With a slip in it, a unit vector is still nearly one. */
    private static boolean isUnitOf(Value written, Value raw) {
        double length = written.vector().toVector3D().getNorm();
        return Math.abs(length - 1) < 0.3
                && Math.abs(raw.vector().toVector3D().getNorm() - 1) > 0.01
                && written.vector().toVector3D().dotProduct(raw.vector().toVector3D()) > 0;
    }
}
