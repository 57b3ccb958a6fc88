package raytutor.judge.rounding;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;

/**
 * What a formula can come to from one paper, with one habit. Worst cases would grow without bound over the steps that
 * are left out, so those are replayed with real roundings.
 *
 * @param supposed the steps that are taken to have been worked out by another formula
 */
public record Reach(Paper paper, Habit habit, Map<Name, Expr> supposed) {

    /** The run after which a value that lies far out is given up. */
    private static final int FIRST_LOOK = 7;

    private static final int MAX_RUNS = 256;

    public Reach(Paper paper, Habit habit) {
        this(paper, habit, Map.of());
    }

    public Reach supposing(Name step, Expr formula) {
        return new Reach(paper, habit, Map.of(step, formula));
    }

    /** From the values as written, with no more rounding. */
    public Optional<Value> plainly(Expr formula) {
        return new Replay(paper, habit, supposed, 0).of(formula);
    }

    /** Nothing, where the formula has no value. */
    public Optional<Spread> of(Expr formula) {
        return replayed(formula, null, false, Replay.USUAL_RUNS);
    }

    /** By the plain manners alone, which is enough to weigh one of many guesses. */
    public Optional<Spread> roughly(Expr formula) {
        return replayed(formula, null, false, Replay.PLAIN_RUNS);
    }

    /** A vector's length must be within reach too, since its components do not all err the same way. */
    public boolean reaches(Expr formula, Spread cell) {
        boolean byLength = cell.size() == 3;
        Spread wanted = byLength ? cell.withLength() : cell;
        return replayed(formula, wanted, byLength, Replay.USUAL_RUNS)
                .filter(wanted::meets)
                .isPresent();
    }

    private Optional<Spread> replayed(Expr formula, @Nullable Spread enough, boolean byLength, int runs) {
        Spread hull = null;
        for (int run = 0; run < (habit.drifts() ? runs : 1) || (run < MAX_RUNS && isJustShort(hull, enough)); run++) {
            Optional<Value> value = new Replay(paper, habit, supposed, run).of(formula);
            if (value.isPresent()) {
                Spread one = byLength ? Spread.of(value.get()).withLength() : Spread.of(value.get());
                hull = hull == null ? one : hull.hull(one);
                if (enough != null && hull.meets(enough)) {
                    return Optional.of(hull);
                } else if (enough != null && run >= FIRST_LOOK && isFar(hull, enough)) {
                    break;
                }
            }
        }
        return Optional.ofNullable(hull).map(this::withUntriedRoundings);
    }

    private boolean isFar(Spread tried, Spread wanted) {
        double size = size(tried);
        return !tried.widened(i -> 8 * tried.width(i) + 0.03 * size + 8 * habit.unit(size))
                .meets(wanted);
    }

    private static double size(Spread spread) {
        double size = 0;
        for (int i = 0; i < spread.size(); i++) {
            size = Math.max(size, Math.abs(spread.middle(i)));
        }
        return size;
    }

    /** A rare run of roundings may still get there. */
    private boolean isJustShort(@Nullable Spread tried, @Nullable Spread wanted) {
        return habit.drifts()
                && tried != null
                && wanted != null
                && tried.widened(i -> tried.width(i) + 2 * habit.unit(size(tried)))
                        .meets(wanted);
    }

    /** With three figures or more, a quarter of the last place is allowed for digits that only the calculator held. */
    private Spread withUntriedRoundings(Spread tried) {
        double size = size(tried);
        double unit = habit.unit(size);
        double unseen = habit.drifts() && unit <= size / 500 ? unit / 4 : 0;
        return tried.widened(i -> Math.max(unseen, Math.min(tried.width(i), unit / 2 + tried.width(i) / 10)));
    }
}
