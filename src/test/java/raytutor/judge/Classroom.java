package raytutor.judge;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import raytutor.course.Course;
import raytutor.formula.Expr.Name;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.formula.Vector;
import raytutor.judge.Learner.Slip;
import raytutor.judge.Learner.Work;
import raytutor.language.BadInput;
import raytutor.sheet.Sheet;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.Exercise.Goal;
import raytutor.topic.Solution;
import raytutor.topic.Solver;

/** Writes sheets as simulated learners would: with their own numbers, their own rounding, and steps left out. */
public record Classroom(Course course, Random random) {
    static final List<String> TOPICS = List.of(
            "normalize",
            "angle",
            "cross",
            "sphere",
            "camera",
            "pixel",
            "plane",
            "triangle",
            "lambert",
            "shading",
            "transformed-sphere");

    /** A slip counts when it lies this many units of the last place beyond all that honest peers write. */
    private static final double BEYOND = 3;

    private static final int PEERS = 16;

    /**
     * A sheet, and the truth about it.
     *
     * @param slipLine 0 on an honest sheet
     * @param drift the largest share of itself by which a wanted result is off
     */
    public record Handed(String text, int slipLine, double drift, String habit) {
        Marked mark(Course course) {
            return (Marked) Judge.mark(Sheet.read(text, course).problems().get(0), exercise -> exercise);
        }
    }

    public Handed honest() {
        return honest(TOPICS);
    }

    Handed honest(List<String> topics) {
        return sheet(topics, problem -> Optional.of(Slip.NONE));
    }

    /** One component is off by a few units of its last place, by a whole number or two, or tenfold. */
    public Handed miscounted() {
        return miscounted(TOPICS);
    }

    Handed miscounted(List<String> topics) {
        return sheet(topics, problem -> {
            String step = pick(problem.steps()).name().id();
            int place = random.nextInt(3);
            int way = random.nextInt(4);
            double amount = (random.nextBoolean() ? 1 : -1)
                    * (way == 1
                            ? 1 + random.nextInt(2)
                            : (5 + random.nextInt(95)) * Math.pow(10, -2 - random.nextInt(3)));
            return Optional.of(new Slip(step, formula -> formula, value -> {
                int at = place % value.size();
                return value.shape()
                        .fill(axis -> axis != at || value.component(axis).isInfinite()
                                ? value.component(axis)
                                : Scalar.of(way == 0 ? 10 * value.get(at) : value.get(at) + amount));
            }));
        });
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    Handed sheet(List<String> topics, Function<Solution, Optional<Slip>> slips) {
        for (int tries = 0; tries < 1000; tries++) {
            try {
                Solution problem = problem(pick(topics));
                Optional<Handed> sheet = Optional.of(problem)
                        .filter(it -> !it.steps().isEmpty())
                        .flatMap(slips)
                        .flatMap(slip -> write(problem, slip));
                if (sheet.isPresent()) {
                    return sheet.get();
                }
            } catch (BadInput stuck) {
                // Impossible givens, or a learner who has reached a division by zero: draw again.
            }
        }
        throw new AssertionError("No slip stands out in " + topics);
    }

    /** A variant keeps away from borders and from numbers that hide mistakes, so half of them are knocked about. */
    private Solution problem(String topic) {
        Solution variant =
                course.recipe(topic).variant(random.nextInt(1_000_000)).solution();
        Map<String, Value> givens = new HashMap<>(variant.givens());
        if (random.nextBoolean()) {
            variant.givens().forEach((id, value) -> {
                if (value instanceof Vector && !id.startsWith("k") && !id.equals("scale") && !id.equals("up_world")) {
                    givens.put(id, value.map(number -> Scalar.of(number.value() + random.nextInt(3) - 1)));
                }
            });
        }
        return Solver.solve(variant.topic(), givens);
    }

    private Optional<Handed> write(Solution problem, Slip slip) {
        Learner learner = Learner.any(random);
        Work work = learner.work(problem, slip, random);
        if (!slip.step().isEmpty()
                && (isAnotherMethod(work, slip.step(), problem, learner)
                        || !standsOut(work.written().get(slip.step()), slip.step(), problem, learner))) {
            return Optional.empty();
        }
        boolean commas = random.nextBoolean();
        boolean zeros = random.nextBoolean();
        double leftOut = pick(List.of(0.0, 0.0, 0.3, 0.6, 1.0));
        List<String> lines = new ArrayList<>(List.of("topic: " + problem.topic().id()));
        problem.givens()
                .forEach((id, value) ->
                        lines.add(line(id, value, n -> BigDecimal.valueOf(n).stripTrailingZeros(), commas)));
        int slipLine = 0;
        List<String> steps = List.copyOf(work.written().keySet());
        List<Name> wanted = problem.topic()
                .wantedAmong(problem.topic().results().stream()
                        .filter(result -> steps.contains(result.id()))
                        .toList());
        // An outcome counts only beside the value that it turns on.
        List<String> deciding = problem.topic().entries().stream()
                .flatMap(entry -> entry instanceof Outcome test
                                && problem.outcome()
                                        .filter(test::equals)
                                        .filter(Outcome::stops)
                                        .isPresent()
                        ? test.guard().when().sides().stream()
                        : Stream.empty())
                .flatMap(side -> side.all(Name.class).stream())
                .map(Name::id)
                .toList();
        for (String id : steps) {
            if (id.equals(slip.step())
                    || wanted.stream().anyMatch(result -> result.id().equals(id))
                    || deciding.contains(id)
                    || random.nextDouble() >= leftOut) {
                lines.add(line(
                        id,
                        work.written().get(id),
                        n -> zeros ? learner.decimal(n) : learner.decimal(n).stripTrailingZeros(),
                        commas));
                slipLine = id.equals(slip.step()) ? lines.size() : slipLine;
            }
        }
        boolean asTheTruth = problem.outcome()
                .map(actual -> work.outcomes().contains(actual.name().id()))
                .orElse(true);
        if (!asTheTruth && leftOut > 0 && slipLine == 0) {
            // Whoever reaches another outcome by rounding has to show the numbers that say so.
            return Optional.empty();
        }
        work.outcomes().forEach(outcome -> lines.add("=> " + outcome));
        return Optional.of(
                new Handed(String.join("\n", lines) + "\n", slipLine, drift(problem, work), learner.toString()));
    }

    private static double drift(Solution problem, Work work) {
        return Goal.usual(problem).results().stream()
                .filter(result -> work.written().containsKey(result.id()))
                .mapToDouble(result -> work.written().get(result.id()).distance(problem.value(result))
                        / Math.max(1e-9, Numbers.size(problem.value(result))))
                .max()
                .orElse(0);
    }

    /**
     * A normal that is left at its own length is that step by another method, and no slip. So is C − B for edge2, where
     * the name is only borrowed, as long as the work ends right.
     */
    private boolean isAnotherMethod(Work work, String step, Solution problem, Learner learner) {
        Value written = work.written().get(step);
        return written != null
                && problem.methods().stream()
                        .skip(1)
                        .map(problem::by)
                        .anyMatch(other -> other.topic().names().find(step).orElse(null) instanceof Name name
                                && other.has(name)
                                && other.value(name).distance(written) < 0.01
                                && (name.id().equals(step) || endsRight(work, problem, learner)));
    }

    private boolean endsRight(Work work, Solution problem, Learner learner) {
        return problem.outcome().stream()
                        .allMatch(outcome ->
                                work.outcomes().contains(outcome.name().id()))
                && problem.results().stream()
                        .noneMatch(result -> standsOut(work.written().get(result.id()), result.id(), problem, learner));
    }

    private boolean standsOut(Value written, String step, Solution problem, Learner learner) {
        List<Value> honest = new ArrayList<>();
        for (int i = 0; i < PEERS && written != null; i++) {
            Optional.ofNullable(learner.peer(random)
                            .work(problem, Slip.NONE, random)
                            .written()
                            .get(step))
                    .ifPresent(honest::add);
        }
        for (int axis = 0;
                !honest.isEmpty()
                        && axis < Math.max(written.size(), honest.get(0).size());
                axis++) {
            int at = axis;
            var range = honest.stream().mapToDouble(value -> value.get(at)).summaryStatistics();
            double margin = BEYOND * Math.max(learner.unit(written.get(axis)), learner.unit(range.getAverage()));
            if (written.get(axis) > range.getMax() + margin || written.get(axis) < range.getMin() - margin) {
                return true;
            }
        }
        return false;
    }

    private static String line(String id, Value value, Function<Double, BigDecimal> digits, boolean commas) {
        return id + " = " + written(value, digits, commas);
    }

    private static String written(Value value, Function<Double, BigDecimal> digits, boolean commas) {
        if (value instanceof Scalar number) {
            return number.isInfinite()
                    ? (number.value() < 0 ? "-inf" : "inf")
                    : digits.apply(number.value()).toPlainString().replace('.', commas ? ',' : '.');
        }
        StringJoiner parts = new StringJoiner(commas ? "; " : ", ", "(", ")");
        value.parts().forEach(part -> parts.add(written(part, digits, commas)));
        return parts.toString();
    }
}
