package raytutor.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import raytutor.formula.Digits;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.formula.Expr.Symbol;
import raytutor.formula.Function;
import raytutor.formula.Operator;
import raytutor.formula.Scalar;
import raytutor.judge.Meanings.Sense;
import raytutor.judge.rounding.Habit;
import raytutor.sheet.Link;

/** Gives the words and the numbers of a link their meanings, and so the link its values. */
record Binder(Meanings meanings, Habit habit) {
    private static final int MAX_COMBINATIONS = 48;
    private static final Expr HALF_TURN = Operator.OVER.of(Num.whole(180), Symbol.PI);

    /** The value of each reading, with each word in its likeliest meaning. */
    List<Valuation> usual(Link link) {
        List<Valuation> values = new ArrayList<>();
        for (Expr reading : link.readings()) {
            values.addAll(new Slots(this, reading, reading, true, false).valuations(1));
        }
        return values.isEmpty() ? strained(link, false) : values;
    }

    /**
     * All that a link can be made to say: other meanings of its words, a·b/c·d as a fraction, colours multiplied channel
     * by channel, c(3) as a component, and angles in radians.
     */
    List<Valuation> strained(Link link, boolean radians) {
        List<Valuation> values = new ArrayList<>();
        for (Expr reading : link.readings()) {
            List<Expr> ways = new ArrayList<>(List.of(reading));
            for (Expr way : List.of(
                    regrouped(reading), byChannel(reading), indexed(reading), radians ? inRadians(reading) : reading)) {
                if (!ways.contains(way)) {
                    ways.add(way);
                }
            }
            for (Expr way : ways) {
                values.addAll(new Slots(this, reading, way, true, true).valuations(MAX_COMBINATIONS));
                if (!reading.isNumeric()) {
                    values.addAll(new Slots(this, reading, way, false, true).valuations(MAX_COMBINATIONS));
                }
            }
        }
        return values;
    }

    /** The formula with its known words as numbers, and the others left for sampling. */
    Optional<Bound> around(Expr formula, Set<String> unknowns) {
        List<Jotting> feeds = new ArrayList<>();
        Expr bound = formula.rewrite(node -> {
            List<Sense> all = node instanceof Name word && !unknowns.contains(word.id())
                    ? meanings.of(word.id(), false)
                    : List.of();
            if (all.isEmpty()) {
                return node;
            }
            feeds.addAll(all.get(0).feeds());
            return Digits.exactly(all.get(0).exact());
        });
        formula.all(Num.class).stream()
                .filter(number -> Numbers.isTelling(Scalar.of(number.value())))
                .flatMap(number -> meanings.memory().recall(number).stream())
                .filter(back -> back.source().standing() == Jotting.Standing.STRANGE)
                .forEach(back -> feeds.add(back.source()));
        boolean complete = bound.all(Name.class).stream().allMatch(word -> unknowns.contains(word.id()));
        return complete ? Optional.of(new Bound(bound, feeds)) : Optional.empty();
    }

    record Bound(Expr formula, List<Jotting> feeds) {}

    private static Expr regrouped(Expr formula) {
        return formula.rewrite(node -> node instanceof Binary product
                        && product.operator() == Operator.TIMES
                        && product.left() instanceof Binary fraction
                        && fraction.operator() == Operator.OVER
                ? Operator.OVER.of(fraction.left(), Operator.TIMES.of(fraction.right(), product.right()))
                : node);
    }

    private static Expr indexed(Expr formula) {
        return formula.rewrite(node -> {
            if (!(node instanceof Binary product
                    && product.operator() == Operator.TIMES
                    && product.right() instanceof Num index
                    && index.decimals() == 0
                    && index.value() >= 1
                    && index.value() <= 3)) {
                return node;
            }
            Expr last = product.left() instanceof Binary before ? before.right() : product.left();
            return last instanceof Name vector
                    ? product.left().replace(vector, Link.name(vector.id() + (int) index.value()))
                    : node;
        });
    }

    private static Expr byChannel(Expr formula) {
        return formula.rewrite(node -> node instanceof Binary product
                        && product.operator().isProduct()
                        && !(product.left() instanceof Num || product.right() instanceof Num)
                ? Operator.EACH.of(product.left(), product.right())
                : node);
    }

    private static Expr inRadians(Expr formula) {
        return formula.rewrite(node -> {
            if (node instanceof Call call && call.function().givesAngle()) {
                return Operator.OVER.of(call, HALF_TURN);
            } else if (node instanceof Call call && call.function().takesAngle() && !hasUnit(call.argument())) {
                return call.function().of(Operator.TIMES.of(call.argument(), HALF_TURN));
            }
            return node instanceof Call call && call.function() == Function.RADIANS ? call.argument() : node;
        });
    }

    private static boolean hasUnit(Expr angle) {
        return angle.contains(node -> node instanceof Call call && call.function() == Function.DEGREES);
    }
}
