package raytutor.judge;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Negation;
import raytutor.formula.Value;
import raytutor.formula.Vector;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.rounding.Spread;
import raytutor.sheet.Statement.Mood;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.Entry.Step;
import raytutor.topic.Exercise;
import raytutor.topic.Exercise.Goal;
import raytutor.topic.Solution;

/** How much of the exercise's goal a pass has reached. A result counts by its value, whatever it is called. */
final class Reached {
    /** Among more bare numbers that are no step, one that is right may be a lucky guess. */
    private static final int MAX_GUESSES = 2;

    final Set<Name> answered = new HashSet<>();
    final Optional<Claims> claims;
    private final Pass pass;
    private final Goal goal;
    private final List<Name> open;
    private final List<Mark> outcomes;
    private final boolean backed;

    Reached(Pass pass) {
        this.pass = pass;
        pass.memory.all.stream().filter(this::isAnswer).forEach(this::answer);
        pass.memory.all.stream().filter(value -> value.value().size() == 4).forEach(this::answerInThree);
        pass.memory.all.stream()
                .filter(value -> value.value().size() == 2 && value.standing() == Standing.KIN)
                .forEach(this::answerInAPair);
        pass.memory.all.stream()
                .filter(value -> value.form() == Form.EQUATION
                        && value.standing() == Standing.KIN
                        && value.worked.offspring().size() == 1)
                .forEach(this::answerByEquation);
        pass.known.results().stream()
                .filter(this::isGivenByParts)
                .forEach(result -> answered.add((Name) result.place()));
        goal = pass.known.exercise.map(Exercise::goal).orElse(new Goal(List.of(), false));
        open = goal.results().stream().filter(name -> !answered.contains(name)).toList();
        Optional<Outcome> actual =
                pass.known.exercise.flatMap(set -> set.solution().outcome());
        claims = actual.map(outcome -> new Claims(pass, outcome, !goal.results().isEmpty() && open.isEmpty()));
        outcomes = claims.stream()
                .flatMap(found -> found.marks.stream())
                .filter(mark -> mark.read() instanceof Mark.Claimed)
                .toList();
        backed = actual.filter(outcome -> (goal.outcome() || !outcomes.isEmpty()) && isBacked(outcome))
                .isPresent();
    }

    private boolean isAnswer(Jotting value) {
        if (value.standing() != Standing.STEP || value.chain().mood() == Mood.SUPPOSED) {
            return false;
        }
        return switch (value.form()) {
            case UNWORKED, EQUATION -> false;
            case MENTIONED ->
                (value.isTelling() || new Clues(pass.known, value.chain()).suggests(value.exact()))
                        && isNoGuess(value)
                        && pass.memory.all.stream()
                                .anyMatch(other -> other.standing() == Standing.STEP
                                        && !other.form().isAside());
            case COMPUTED, DEFINED -> true;
            case BARE -> value.identity.byName() || value.value().size() > 1 || isNoGuess(value);
        };
    }

    /** For a bare number that is not called by its step's name. */
    private boolean isNoGuess(Jotting value) {
        List<Jotting> all = pass.memory.all;
        long guesses = all.stream()
                .filter(other -> other.form() == Form.BARE
                        && other.value().size() == 1
                        && other.chain().name().isPresent())
                .filter(other -> other.standing() == Standing.STRANGE
                        || (other.standing() == Standing.KIN && !other.isTelling()))
                .count();
        boolean hasCompany =
                all.stream().filter(other -> other.standing() == Standing.STEP).count() > 1;
        return guesses <= MAX_GUESSES
                && (value.isTelling() || hasCompany || new Clues(pass.known, value.chain()).suggests(value.exact()));
    }

    private void answer(Jotting value) {
        for (Quantity step : value.identity.quantities()) {
            if (step.isStep() && step.place() instanceof Name name) {
                answered.add(name);
                step.method().topic().results().stream()
                        .filter(other -> comesWith(other, name, step.method(), value))
                        .forEach(answered::add);
            }
        }
    }

    /** Where t merely repeats t₀, either answers both. So does w for forward = −w, a name within the chain, and the 1 that both reflectances are. */
    private static boolean comesWith(Name result, Name step, Solution method, Jotting value) {
        Optional<Expr> formula = method.step(result).map(Step::formula);
        boolean inChain = value.chain().links().stream()
                .anyMatch(link ->
                        link.word().flatMap(method.topic().names()::find).equals(Optional.of(result)));
        boolean isTheSameConstant = formula.filter(Expr::isNumeric).isPresent()
                && formula.equals(method.step(step).map(Step::formula));
        return isTheSameConstant
                || method.origin(result).equals(method.origin(step))
                || formula.equals(Optional.of(new Negation(step)))
                || method.step(step)
                        .map(taken -> method.evaluator().branchesTaken(taken.formula()))
                        .equals(Optional.of(result))
                || (inChain && Quantity.of(method, result).is(value.exact()));
    }

    /** Two results may be given together, as (u, v). */
    private void answerInAPair(Jotting pair) {
        List<Quantity> numbers = pass.known.results().stream()
                .filter(result -> result.truth().orElseThrow().size() == 1)
                .toList();
        Spread cell = pair.worked.looseCell();
        for (int at = 1; at < numbers.size() && !pair.form().isAside(); at++) {
            List<Quantity> two = numbers.subList(at - 1, at + 1);
            if (cell.holds(Vector.of(two.stream()
                    .mapToDouble(one -> one.truth().orElseThrow().get(0))
                    .toArray()))) {
                two.forEach(one -> answered.add((Name) one.place()));
            }
        }
    }

    /** Whether its components are given one by one and in order, each under its name. */
    private boolean isGivenByParts(Quantity result) {
        Value truth = result.truth().orElseThrow();
        List<Jotting> parts = truth.size() == 1 || answered.contains(result.place())
                ? List.of()
                : pass.memory.all.stream()
                        .filter(value -> value.value().size() == 1
                                && new Clues(pass.known, value.chain())
                                        .loosely()
                                        .contains(result))
                        .toList();
        return parts.size() == truth.size()
                && IntStream.range(0, parts.size())
                        .allMatch(i -> parts.get(i).standing().isRight()
                                && parts.get(i).worked.cell().holds(0, truth.get(i)));
    }

    /** A plane's equation, at any scale, says how far it is from the origin. */
    private void answerByEquation(Jotting equation) {
        pass.known.results().stream()
                .filter(result -> result.is(equation.worked.offspring().get(0)))
                .forEach(result -> answered.add((Name) result.place()));
    }

    /** A point or a vector may keep its fourth coordinate, 1 or 0. */
    private void answerInThree(Jotting value) {
        Value four = value.value();
        if (four instanceof Vector
                && !value.standing().isTainted()
                && value.form() != Form.UNWORKED
                && (four.get(3) == 0 || four.get(3) == 1)) {
            for (Quantity result : pass.known.results()) {
                Value truth = result.truth().orElseThrow();
                if (truth.size() == 3
                        && value.worked
                                .cell()
                                .holds(Vector.of(truth.get(0), truth.get(1), truth.get(2), four.get(3)))) {
                    answered.add((Name) result.place());
                }
            }
        }
    }

    private boolean isBacked(Outcome actual) {
        boolean hasResults = goal.results().isEmpty()
                ? pass.known.results().stream()
                        .reduce((earlier, later) -> later)
                        .filter(last -> answered.contains(last.place()))
                        .isPresent()
                : open.isEmpty();
        return (!actual.stops() && hasResults) || new Backing(pass, actual).holds(answered.size());
    }

    private boolean isClaimed() {
        return outcomes.stream()
                .anyMatch(mark -> mark.verdict() == Verdict.CORRECT || mark.verdict() == Verdict.IMPRECISE);
    }

    Goal missing() {
        if (isClaimed() && claims.filter(found -> found.leads.roundingStops()).isPresent()) {
            return new Goal(List.of(), false);
        }
        return new Goal(open, goal.outcome() && !(isClaimed() && backed));
    }

    boolean isComplete() {
        Goal missing = missing();
        return missing.results().isEmpty() && !missing.outcome() && !isDenied();
    }

    boolean lacks(Quantity result) {
        return open.contains(result.place());
    }

    /** Whether a wrong outcome is claimed. */
    boolean isDenied() {
        return deniedAt() > 0;
    }

    int deniedAt() {
        return outcomes.stream()
                .filter(mark -> mark.verdict() == Verdict.WRONG)
                .mapToInt(Mark::line)
                .min()
                .orElse(0);
    }

    /** Whether an outcome is claimed with no right value behind it. */
    boolean restsOnNothing() {
        return !outcomes.isEmpty() && !backed;
    }

    /** Whether the right outcome is claimed, and only the work is missing. */
    boolean lacksWork() {
        return goal.outcome() && isClaimed() && !backed;
    }
}
