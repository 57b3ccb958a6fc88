package raytutor.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import raytutor.formula.Digits;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Num;
import raytutor.formula.Function;
import raytutor.formula.Operator;
import raytutor.formula.Scalar;
import raytutor.formula.Shape;
import raytutor.formula.Value;
import raytutor.judge.Meanings.Source;
import raytutor.judge.rounding.Habit;
import raytutor.judge.rounding.Spread;
import raytutor.language.Text;
import raytutor.sheet.Link;

/** Holds each link of a chain against the one before. This needs no topic, and no name to be known. */
final class Links {
    /** The share of a result that the rounding of its operands may explain. */
    private static final double DOUBT = 0.03;

    /** Two neighbours between which the relation does not hold. */
    record Break(Link before, Valuation gives, Link after) {
        Text message() {
            return after.isEquality()
                    ? Text.of("judge.broken-link", before.text(), after.text())
                    : Text.of(
                            "judge.broken-comparison",
                            before.text() + " " + after.relation().sign() + " " + after.text());
        }
    }

    private final Binder binder;

    /** The formulas that lead up to the chain's value, link by true link. */
    final List<Valuation> leading = new ArrayList<>();

    final List<Jotting> feeds = new ArrayList<>();

    /** The lines on which a relation was found to hold. */
    final Set<Integer> heldOn = new TreeSet<>();

    Optional<Break> broken = Optional.empty();

    /** @param answer the link that has the chain's value, in the reading that is meant */
    Links(Binder binder, List<Link> links, @Nullable Link answer) {
        this.binder = binder;
        Link before = null;
        List<Valuation> reached = List.of();
        boolean leads = answer != null;
        for (Link link : links) {
            List<Valuation> values = binder.usual(link);
            if (values.isEmpty()) {
                // Past a comparison, a link without a value leaves nothing to compare with.
                before = link.isEquality() ? before : null;
                continue;
            }
            reached = before == null ? values : across(before, reached, link, values, leads);
            before = link;
            if (leads && link.equals(answer)) {
                leads = false;
                take(reached.get(0), true);
            }
        }
    }

    /** Whether its first formula is made of values that the learner has written. */
    boolean startsFromOwnValues() {
        return !leading.isEmpty() && leading.get(0).source() == Source.WRITTEN;
    }

    /** Returns the values of the link after that the chain goes on with. */
    private List<Valuation> across(
            Link before, List<Valuation> lefts, Link after, List<Valuation> rights, boolean leads) {
        for (int effort = 0; effort < 3; effort++) {
            boolean radians = !isInDegrees(after) && !isInDegrees(before);
            List<Valuation> allLefts = effort < 2 ? lefts : binder.strained(before, radians);
            for (Valuation right : effort < 2 ? rights : binder.strained(after, radians)) {
                for (Valuation left : allLefts) {
                    if (holds(left, after, right, effort > 0)) {
                        heldOn.add(after.line());
                        take(left, leads);
                        return List.of(right);
                    }
                }
            }
        }
        Valuation right = rights.get(0);
        // A lone number before a vector, as in “edge 1 = (5, 2, −1)”, belongs to its name.
        Optional<Valuation> left = lefts.stream()
                .filter(one -> one.value().size() == right.value().size()
                        || (one.source() == Source.WRITTEN
                                && !(one.reading() instanceof Expr.Num)
                                && !isSloppy(one.value(), right.value())))
                .findFirst();
        if (leads) {
            leading.clear();
        }
        if (left.isPresent() && isCertain(left.get(), after) && isCertain(right, after) && broken.isEmpty()) {
            broken = Optional.of(new Break(before, left.get(), after));
            feeds.addAll(left.get().feeds());
        }
        return rights;
    }

    /** As “(2, 3, 6) = 7” is for the length, or a list of products for their sum. */
    private static boolean isSloppy(Value left, Value right) {
        if (left.size() == 1 || right.size() > 1 || left.size() != 3) {
            return left.size() != 1 || right.size() != 3;
        }
        double sum = left.components().stream().mapToDouble(Scalar::value).sum();
        double length = Numbers.length(left);
        return Math.abs(sum - right.get(0)) < 0.01 * Math.abs(sum) || Math.abs(length - right.get(0)) < 0.01 * length;
    }

    private void take(Valuation value, boolean leads) {
        feeds.addAll(value.feeds());
        if (leads && !Link.isLiteral(value.reading())) {
            leading.add(value);
        }
    }

    /** A comparison of a step that is not yet worked out is the rule, and no finding. */
    private static boolean isCertain(Valuation side, Link after) {
        boolean sure = after.isEquality()
                ? side.source() != Source.GUESSED
                : side.source() == Source.WRITTEN && side.value().size() == 1;
        // In |r − C| the r is no radius, since a number and a vector make no difference.
        boolean sound =
                side.reading().isNumeric() || Shape.ofSound(side.formula()).isPresent();
        return sure && sound && !side.formula().contains(Links::isTripleProduct);
    }

    /** In kd·N·L only the reader knows which dot is the dot product. */
    private static boolean isTripleProduct(Expr node) {
        return node instanceof Binary product && product.operator().isProduct() && vectors(product) > 2;
    }

    private static int vectors(Expr factor) {
        if (factor instanceof Binary product
                && product.operator() != Operator.POWER
                && !product.operator().isSum()) {
            return vectors(product.left()) + (product.right() instanceof Binary ? 0 : vectors(product.right()));
        }
        return factor instanceof Expr.Name name && !name.shape().isScalar() ? 1 : 0;
    }

    private static boolean isInDegrees(Link link) {
        return link.expr() instanceof Call call && call.function() == Function.DEGREES;
    }

    private static boolean holds(Valuation left, Link link, Valuation right, boolean generously) {
        if (!left.value().fits(right.value())) {
            return false;
        }
        int decimals = Link.isLiteral(right.reading()) && Habit.decimals(right.reading()) > 0
                ? Habit.decimals(right.reading())
                : Math.max(Habit.decimals(left.reading()), Habit.decimals(right.reading()));
        Spread before = spread(left, right.value(), link, generously ? decimals : -1, false);
        Spread after = spread(right, left.value(), link, generously ? decimals : -1, true);
        if (link.isEquality()) {
            return before.meets(after);
        }
        // Sides that are equal but for rounding allow any comparison.
        boolean inDoubt = !Numbers.same(left.value(), left.exact()) && before.meets(after);
        return inDoubt
                || link.relation().holds(left.value(), right.value())
                || link.relation().holds(left.exact(), right.exact());
    }

    private static Spread spread(Valuation side, Value other, Link link, int decimals, boolean isResult) {
        List<Expr> parts = Habit.parts(side.reading(), side.value());
        Spread spread = decimals < 0 || Link.isLiteral(side.reading()) ? side.plain() : side.generous(decimals, DOUBT);
        int padded = parts.stream()
                .filter(part -> part instanceof Num)
                .mapToInt(Habit::decimals)
                .max()
                .orElse(0);
        double[] inwards = new double[parts.size()];
        double[] outwards = new double[parts.size()];
        for (int i = 0; i < parts.size(); i++) {
            Expr part = parts.get(i);
            double x = side.value().get(i);
            if (Habit.hasMinutes(part)) {
                inwards[i] = outwards[i] = 1.0 / 60;
            } else if (Habit.bare(part) instanceof Num number && (isResult || number.decimals() > 0)) {
                int places = number.decimals() > 0 ? number.decimals() : padded;
                double unit = Digits.place(places) * (x == number.value() ? 1 : x / number.value());
                boolean free = places > 0 || link.roughly() || !(part instanceof Num);
                double half = x == 0 && places == 0 ? 0.005 : free ? unit / 2 : wholeRounding(x, other.get(i));
                // One decimal is no rounding of 0.05.
                half = places == 1 && x != 0 && !link.roughly() ? Math.min(half, 0.08 * Math.abs(x)) : half;
                inwards[i] = half;
                // Some cut digits off.
                outwards[i] = places > 1 || (places > 0 && number.figures() > 2) ? 0.9999 * unit : half;
            }
        }
        return new Spread(
                        parts.size(),
                        i -> spread.low(i) - (side.value().get(i) > 0 ? inwards[i] : outwards[i]),
                        i -> spread.high(i) + (side.value().get(i) < 0 ? inwards[i] : outwards[i]))
                .asFloat();
    }

    /** 80 may stand for 79.995, but neither for 79 nor 10 for 10.4. */
    private static double wholeRounding(double written, double computed) {
        return Numbers.isWhole(computed) ? 0 : Math.min(0.5, 0.01 * Math.abs(written));
    }
}
