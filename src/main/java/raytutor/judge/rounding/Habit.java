package raytutor.judge.rounding;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import raytutor.formula.Digits;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Num;
import raytutor.formula.Expr.Tuple;
import raytutor.formula.Function;
import raytutor.formula.Value;
import raytutor.language.Text;
import raytutor.topic.Tolerance;
import raytutor.topic.Tolerance.Fixed;
import raytutor.topic.Tolerance.OwnRounding;

/**
 * How a learner rounds: to so many decimals or so many significant figures, whichever is coarser.
 *
 * @param cuts whether digits are cut off, and never rounded up
 */
public record Habit(int decimals, int figures, boolean cuts, Tolerance tolerance) {
    public static final Habit USUAL = of(List.of(), Tolerance.USUAL);

    /** So many digits that the other way of counting them decides. */
    private static final int NEVER = 99;

    /** A value with more digits comes from a calculator's display, and tells nothing of what was jotted down. */
    private static final int FINEST = 6;

    /** The coarsest habit that explains these rounded answers about as well as any. */
    public static Habit of(List<Expr> rounded, Tolerance tolerance) {
        OwnRounding least = least(tolerance);
        int[] decimals = rounded.stream().mapToInt(Habit::decimals).toArray();
        int[] figures = rounded.stream().mapToInt(Habit::figures).toArray();
        int best = NEVER * (1 + rounded.size());
        for (int digits = 0; digits <= 9; digits++) {
            best = Math.min(best, misfit(decimals, digits, least.leastDecimals()));
            best = Math.min(best, misfit(figures, digits, least.leastFigures()));
        }
        return new Habit(
                coarsest(decimals, least.leastDecimals(), best + 1),
                coarsest(figures, least.leastFigures(), best + 1),
                false,
                tolerance);
    }

    private static int coarsest(int[] written, int least, int allowedMisfit) {
        for (int digits = least; digits <= 9; digits++) {
            if (misfit(written, digits, least) <= allowedMisfit) {
                return digits;
            }
        }
        return NEVER;
    }

    /** Fewer digits than the habit's are common, since trailing zeros get dropped. More are rarer. */
    private static int misfit(int[] written, int digits, int least) {
        if (digits < least || digits > Math.max(least, FINEST)) {
            return Integer.MAX_VALUE;
        }
        int misfit = 0;
        for (int count : written) {
            int capped = Math.min(count, Math.max(least, FINEST));
            misfit += capped == digits ? 0 : capped < digits ? 1 : 2;
        }
        return misfit;
    }

    public Habit cutting() {
        return new Habit(decimals, figures, true, tolerance);
    }

    /** Two decimals say nothing of a scene that is a few hundredths across. */
    public Habit forSceneOf(double size) {
        return size == 0 || size >= 0.1 || decimals == NEVER
                ? this
                : new Habit(Math.max(decimals, 1 - Digits.magnitude(size)), figures, cuts, tolerance);
    }

    /** Whether rounded values may be carried on. A fixed tolerance is measured from the truth alone. */
    public boolean drifts() {
        return tolerance instanceof OwnRounding;
    }

    /** What to tell a learner who kept too few digits. */
    public Text advice() {
        OwnRounding least = least(tolerance);
        if (tolerance instanceof Fixed) {
            return Text.of("judge.outside-tolerance");
        }
        return least.leastFigures() >= NEVER
                ? Text.of("judge.keep-decimals", least.leastDecimals())
                : Text.of("judge.keep-digits", least.leastDecimals(), least.leastFigures());
    }

    /** The last place that this habit keeps of a number. */
    public double unit(double number) {
        return unit(number, decimals, figures);
    }

    /** By decimals or by figures, where the sheet allows both, and with so many digits to spare. */
    double round(double number, boolean byFigures, int spare) {
        boolean whole = Math.abs(number - Math.rint(number)) < 1e-9;
        if (!Double.isFinite(number) || (whole && decimals != NEVER)) {
            return number;
        }
        boolean inFigures = decimals == NEVER || (byFigures && figures != NEVER);
        double unit = unit(number, inFigures ? NEVER : decimals + spare, inFigures ? figures + spare : NEVER);
        // Nobody who keeps decimals rounds 999,994 to a million.
        unit = decimals == NEVER ? unit : Math.min(unit, 1);
        return Math.copySign(unit * Math.floor(Math.abs(number) / unit + (cuts ? 1e-9 : 0.5 + 1e-9)), number);
    }

    /** The values that an answer in numbers is right for. A short one is padded: 0.7 is right for 0.700, not 0.743. */
    public Spread cell(Expr answer, Value value) {
        if (tolerance instanceof Fixed fixed) {
            return Spread.of(value).widened(i -> fixed.around(value.get(i)) * (1 + 1e-9));
        }
        List<Expr> parts = parts(answer, value);
        // A vector's short components are padded to its longest. A tiny one's extra decimals are its own affair.
        int mostDecimals = 0;
        for (Expr part : parts) {
            if (bare(part) instanceof Num number && (number.value() == 0 || Math.abs(number.value()) >= 0.01)) {
                mostDecimals = Math.max(mostDecimals, number.decimals());
            }
        }
        int mostFigures = figures(answer);
        double[] down = new double[parts.size()];
        double[] up = new double[parts.size()];
        for (int i = 0; i < down.length; i++) {
            double x = value.get(i);
            if (bare(parts.get(i)) instanceof Num number) {
                double own = unit(number.value());
                double unit = shown(number, Math.max(mostDecimals, number.decimals()), mostFigures, own);
                double outwards = cuts || unit <= 1.01 * Math.min(own, 1) ? 0.999999 * unit : unit / 2;
                double inwards = x == 0 ? outwards : cuts ? 0 : unit / 2;
                double scale = x == number.value() ? 1 : x / number.value();
                down[i] = scale * (x < 0 ? outwards : inwards);
                up[i] = scale * (x < 0 ? inwards : outwards);
            } else {
                down[i] = up[i] = hasMinutes(parts.get(i)) ? 1.0 / 60 : decimals(parts.get(i)) > 0 ? unit(x) / 2 : 0;
            }
        }
        return new Spread(down.length, i -> value.get(i) - down[i], i -> value.get(i) + up[i]).asFloat();
    }

    private double shown(Num number, int shownDecimals, int shownFigures, double own) {
        OwnRounding least = least(tolerance);
        double x = number.value();
        if (own > 1 && x % own == 0) {
            // The last zero of 1880 may only hold a place.
            return own;
        }
        double shown = x == 0 ? Digits.place(shownDecimals) : unit(x, shownDecimals, shownFigures);
        double coarsest = unit(x, least.leastDecimals(), least.leastFigures());
        // 0.7 is 0.70 with its zero dropped, whatever the other lines keep.
        return shown <= 1.01 * coarsest
                ? shown
                : shownDecimals == 1 && Math.abs(x) < 1 ? Math.max(own, Math.min(coarsest, 0.01)) : own;
    }

    /** The values that plain numbers are a rounding of, however few their digits. */
    public static Spread asTyped(Expr answer, Value value) {
        List<Expr> parts = parts(answer, value);
        int decimals = parts.stream()
                .filter(part -> bare(part) instanceof Num)
                .mapToInt(Habit::decimals)
                .max()
                .orElse(0);
        return Spread.of(value).widened(i -> {
            if (!(bare(parts.get(i)) instanceof Num number)) {
                return hasMinutes(parts.get(i)) ? 1.0 / 60 : 0;
            }
            // A plain 0 for 0.3 has kept no digit at all, and is no rounding of it.
            int kept =
                    number.decimals() > 0 ? number.decimals() : number.value() == 0 ? Math.max(1, decimals) : decimals;
            return 0.5 * Digits.place(kept) * (value.get(i) == number.value() ? 1 : value.get(i) / number.value());
        });
    }

    public static boolean hasMinutes(Expr angle) {
        return angle instanceof Call call && call.function() == Function.DEGREES && !(call.argument() instanceof Num);
    }

    /** What each of a value's numbers was written as: its own formula, or that of the whole. */
    public static List<Expr> parts(Expr answer, Value value) {
        List<Expr> parts = answer instanceof Tuple tuple
                ? tuple.items().stream()
                        .flatMap(item -> item instanceof Tuple row ? row.items().stream() : Stream.of(item))
                        .toList()
                : List.of(answer);
        return parts.size() == value.size() ? parts : Collections.nCopies(value.size(), answer);
    }

    /** Without its ° or rad. */
    public static Expr bare(Expr part) {
        return part instanceof Call call && (call.function() == Function.DEGREES || call.function() == Function.RADIANS)
                ? call.argument()
                : part;
    }

    private static double unit(double number, int decimals, int figures) {
        int byFigures = number == 0 || !Double.isFinite(number) ? figures : figures - Digits.magnitude(number) - 1;
        return Digits.place(Math.min(decimals, figures >= NEVER ? NEVER : byFigures));
    }

    private static OwnRounding least(Tolerance tolerance) {
        return (OwnRounding) (tolerance instanceof OwnRounding ? tolerance : Tolerance.USUAL);
    }

    public static int decimals(Expr answer) {
        int most = 0;
        for (Num number : answer.all(Num.class)) {
            most = Math.max(most, number.decimals());
        }
        return most;
    }

    private static int figures(Expr answer) {
        int most = 0;
        for (Num number : answer.all(Num.class)) {
            most = Math.max(most, number.figures());
        }
        return most;
    }
}
