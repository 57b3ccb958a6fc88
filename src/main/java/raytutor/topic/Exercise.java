package raytutor.topic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.language.BadInput;
import raytutor.language.Text;
import raytutor.topic.Entry.Outcome;

/**
 * A problem to work on: one from a course, a generated variant, or a learner's own numbers.
 *
 * @param takeaway what it is there to teach, told once it is solved
 * @param tolerance a teacher's rule, in place of the learner's own rounding
 */
public record Exercise(
        String id,
        Text title,
        Solution solution,
        Goal goal,
        Optional<Text> takeaway,
        List<Misprint> misprints,
        Tolerance tolerance) {

    /** What must be written for a problem to be complete. */
    public record Goal(List<Name> results, boolean outcome) {
        /** What a file asks for, which the solution must reach. */
        public static Goal of(List<WantedResult> asked, Solution solution) {
            List<Name> results = new ArrayList<>();
            boolean outcome = false;
            for (WantedResult one : asked) {
                if (one.isOutcome() && solution.outcome().isPresent()) {
                    outcome = true;
                } else {
                    results.add(one.step()
                            .filter(name -> solution.step(name).isPresent())
                            .orElseThrow(() -> one.written()
                                    .location()
                                    .error("course.step-wanted", one.written().text())));
                }
            }
            return asked.isEmpty() ? usual(solution) : new Goal(results, outcome);
        }

        /** The topic's wanted results or, where the flow stops short of them, the outcome. */
        public static Goal usual(Solution solution) {
            List<Name> results = solution.results();
            return results.isEmpty()
                            || solution.outcome().filter(Outcome::stops).isPresent()
                    ? new Goal(List.of(), solution.outcome().isPresent())
                    : new Goal(solution.topic().wantedAmong(results), false);
        }
    }

    /** A wrong value that the workbook prints for a step, or for a formula on the way to one. */
    public record Misprint(Expr of, Value printed) {}

    /** A learner's own numbers, which go by the topic's id. */
    public static Exercise own(Topic topic, Map<String, Value> givens) {
        return plain(topic.id(), topic, givens);
    }

    /** One that asks for what its topic usually does. */
    public static Exercise plain(String id, Topic topic, Map<String, Value> givens) {
        Solution solution = Solver.solve(topic, givens);
        return new Exercise(
                id, topic.title(), solution, Goal.usual(solution), Optional.empty(), List.of(), Tolerance.USUAL);
    }

    public Topic topic() {
        return solution.topic();
    }

    /** The methods that suit its givens, the main one first. */
    public List<Topic> methods() {
        return solution.methods();
    }

    /**
     * The same problem by another method, which is refused if it does not suit the givens. It asks for those of the
     * wanted steps that the method has. The takeaway and the misprints speak of the main method, and are left out.
     */
    public Exercise by(Topic method) {
        if (method == topic()) {
            return this;
        } else if (!methods().contains(method)) {
            List<Text> names =
                    methods().stream().map(one -> one.method().name()).toList();
            throw BadInput.of("course.method-unsuited", method.method().name(), id, Text.join(", ", names));
        }
        Solution other = solution.by(method);
        List<Name> wanted = goal.results().stream()
                .flatMap(name -> other.step(name).stream())
                .filter(step -> !other.isQuiet(step))
                .map(Entry.Step::name)
                .toList();
        Goal kept = wanted.isEmpty() && !goal.outcome() ? Goal.usual(other) : new Goal(wanted, goal.outcome());
        return new Exercise(id, title, other, kept, Optional.empty(), List.of(), tolerance);
    }

    public boolean isOwn() {
        return id.equals(topic().id());
    }

    public Exercise withGoal(Goal wanted) {
        return new Exercise(id, title, solution, wanted, takeaway, misprints, tolerance);
    }

    public Exercise withTolerance(Tolerance rule) {
        return new Exercise(id, title, solution, goal, takeaway, misprints, rule);
    }
}
