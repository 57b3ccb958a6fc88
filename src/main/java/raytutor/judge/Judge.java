package raytutor.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import raytutor.formula.Evaluator;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.judge.rounding.Habit;
import raytutor.language.Text;
import raytutor.sheet.Link;
import raytutor.sheet.Problem;
import raytutor.sheet.Problem.Posed;
import raytutor.sheet.Problem.Unposed;
import raytutor.sheet.Statement;
import raytutor.sheet.Statement.Chain;
import raytutor.topic.Exercise;
import raytutor.topic.Tolerance;
import raytutor.topic.Topic;

/**
 * Marks a problem, for a sheet and for the tutor alike. It asks of each line whether it is true and which quantity it
 * is, and of the whole whether the goal is reached. What the end shows about an earlier line goes into another pass.
 */
public final class Judge {
    public static final int MAX_CHAINS = 1000;
    private static final int MAX_REVIEWS = 4;

    private final Known known;
    private final List<Statement> statements;
    private final Map<Chain, List<Name>> givens;
    private final Map<Chain, Ruling> asked = new HashMap<>();

    private record Settled(Pass pass, Reached reached) {
        /** Cutting digits off moves a value by little, and mends no false link. */
        boolean mayBeCutting() {
            return faults() > 1
                    || pass.judged.stream()
                            .anyMatch(each -> each instanceof Judged.Weighed value
                                    && value.broken().isEmpty()
                                    && isSlightlyOff(value.jotting()));
        }

        private boolean isSlightlyOff(Jotting value) {
            return value.standing().fails()
                    && value.quantity()
                            .flatMap(Quantity::truth)
                            .filter(truth -> truth.distance(value.value())
                                    < 0.2 * Numbers.size(truth) + 5 * pass.habit.unit(Numbers.size(truth)))
                            .isPresent();
        }

        /** A result that has only drifted weighs half as much as any other fault. */
        long gravity() {
            return 2 * faults()
                    - pass.memory.all.stream().filter(Jotting::hasDrifted).count();
        }

        int firstFault() {
            return pass.memory.all.stream()
                    .filter(value -> value.standing().fails())
                    .mapToInt(value -> value.chain().line())
                    .min()
                    .orElse(Integer.MAX_VALUE);
        }

        long faults() {
            return pass.memory.all.stream()
                    .filter(value -> value.standing().fails())
                    .count();
        }
    }

    private Judge(Optional<Exercise> exercise, List<Statement> statements, Map<Chain, List<Name>> givens) {
        known = new Known(exercise);
        this.statements = statements;
        this.givens = givens;
    }

    /** The adjustment may set another tolerance. */
    public static Result mark(Problem problem, UnaryOperator<Exercise> adjust) {
        if (problem.statements().stream().filter(Chain.class::isInstance).count() > MAX_CHAINS) {
            return new Result.Unjudgeable(Optional.empty(), Text.of("judge.too-many-values", MAX_CHAINS), List.of());
        } else if (problem instanceof Posed posed) {
            return new Judge(Optional.of(adjust.apply(posed.exercise())), posed.statements(), posed.givens()).marked();
        }
        Unposed unposed = (Unposed) problem;
        Pass pass = new Judge(Optional.empty(), unposed.statements(), Map.of()).settled().pass;
        return new Result.Unjudgeable(unposed.topic().map(Topic::id), unposed.why(), Marks.of(pass, List.of()));
    }

    /** For the tutor, where some chains answer a question: each is mapped to the step or piece that was asked for. */
    public static Marked mark(Exercise exercise, List<Statement> statements, Map<Chain, Expr> asked) {
        Judge judge = new Judge(Optional.of(exercise), statements, Map.of());
        asked.forEach((chain, place) -> judge.asked.put(chain, new Ruling.Requested(place)));
        return judge.marked();
    }

    private Marked marked() {
        Settled settled = settled();
        Reached reached = settled.reached;
        List<Text> notes = new ArrayList<>(
                reached.claims.map(claims -> claims.leads.notes()).orElse(List.of()));
        if (reached.lacksWork() && settled.faults() == 0) {
            notes.add(Text.of("judge.outcome-without-work"));
        }
        return new Marked(
                known.exercise.orElseThrow(),
                Marks.of(
                        settled.pass, reached.claims.map(claims -> claims.marks).orElse(List.of())),
                reached.answered,
                reached.missing(),
                notes,
                settled.pass.papers.honest(known.own().get(0)).paper().flow());
    }

    /** With digits rounded or, where that explains the sheet better, cut off. */
    private Settled settled() {
        Habit habit = habit();
        Settled rounding = settled(habit);
        if (!rounding.mayBeCutting() || !habit.drifts() || known.exercise.isEmpty()) {
            return rounding;
        }
        Settled cutting = settled(habit.cutting());
        boolean explainsMore = cutting.gravity() < rounding.gravity() && cutting.firstFault() >= rounding.firstFault();
        return explainsMore ? cutting : rounding;
    }

    private Settled settled(Habit habit) {
        Map<Chain, Ruling> rulings = new HashMap<>(asked);
        for (int reviews = 0; ; reviews++) {
            Pass pass = new Pass(known, statements, givens, habit, rulings);
            Reached reached = new Reached(pass);
            if (reviews == MAX_REVIEWS || !new Review(pass, reached, rulings).findsMore()) {
                return new Settled(pass, reached);
            }
        }
    }

    /** A value that is exact shows no habit. */
    private Habit habit() {
        List<Expr> rounded = new ArrayList<>();
        for (Statement statement : statements) {
            if (statement instanceof Chain chain
                    && !givens.containsKey(chain)
                    && chain.rows().isEmpty()) {
                chain.value()
                        .filter(link -> link.isLiteral() && Habit.decimals(link.expr()) > 0 && !isExact(chain, link))
                        .ifPresent(link -> rounded.add(link.expr()));
            }
        }
        return Habit.of(rounded, known.exercise.map(Exercise::tolerance).orElse(Tolerance.USUAL))
                .forSceneOf(known.sceneSize());
    }

    private boolean isExact(Chain chain, Link literal) {
        Optional<Value> value = Evaluator.NUMBERS.valueOf(literal.expr());
        int before = chain.links().indexOf(literal) - 1;
        return value.isEmpty()
                || known.own().stream()
                        .flatMap(method -> method.values().values().stream())
                        .anyMatch(truth -> Numbers.same(truth, value.get()))
                || (before >= 0
                        && chain.links().get(before).isNumeric()
                        && Habit.decimals(literal.expr()) < 3
                        && Evaluator.NUMBERS
                                .valueOf(chain.links().get(before).expr())
                                .filter(worked -> Numbers.same(worked, value.get()))
                                .isPresent());
    }
}
