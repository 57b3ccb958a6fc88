package raytutor.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import raytutor.formula.Digits;
import raytutor.formula.Evaluator;
import raytutor.formula.Expr;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.formula.Vector;
import raytutor.judge.Meanings.Sense;
import raytutor.judge.Meanings.Source;
import raytutor.judge.rounding.Spread;

/**
 * What one link comes to, with one meaning for each word in it.
 *
 * @param reading the link's formula as it was typed
 * @param formula the same with a slot for each word and for each number that may be a rounded one
 */
record Valuation(Expr reading, Expr formula, Map<String, Operand> operands, Value value, Value exact) {
    /** Past this many operands, their doubts are not weighed one by one. */
    private static final int MAX_WEIGHED = 40;

    /** @param doubt how far its numbers may be from those that the learner really used */
    record Operand(Sense meaning, double doubt) {}

    static Optional<Valuation> of(Expr reading, Expr formula, Map<String, Operand> operands) {
        return evaluated(formula, values(operands, Sense::value)).map(value -> {
            boolean rounded = operands.values().stream()
                    .anyMatch(one -> !one.meaning.value().equals(one.meaning.exact()));
            Optional<Value> exact = rounded ? evaluated(formula, values(operands, Sense::exact)) : Optional.empty();
            return new Valuation(
                    reading, formula, operands, value, exact.filter(value::fits).orElse(value));
        });
    }

    private static Map<String, Value> values(Map<String, Operand> operands, Function<Sense, Value> which) {
        Map<String, Value> values = new HashMap<>();
        operands.forEach((slot, operand) -> values.put(slot, which.apply(operand.meaning)));
        return values;
    }

    static Optional<Value> evaluated(Expr formula, Map<String, Value> values) {
        return new Evaluator(values).valueOf(formula);
    }

    /** That of its least certain word. */
    Source source() {
        Source source = Source.WRITTEN;
        for (Operand operand : operands.values()) {
            source = operand.meaning.source().compareTo(source) > 0 ? operand.meaning.source() : source;
        }
        return source;
    }

    List<Jotting> feeds() {
        List<Jotting> feeds = new ArrayList<>();
        operands.values().forEach(operand -> feeds.addAll(operand.meaning.feeds()));
        return feeds;
    }

    /** What it would come to without rounding, if one of its feeds were something else. */
    Optional<Value> with(Jotting feed, Value other) {
        return evaluated(
                formula,
                values(
                        operands,
                        meaning -> meaning.feeds().contains(feed)
                                        && meaning.value().size() == other.size()
                                ? other
                                : meaning.exact()));
    }

    Spread plain() {
        return Spread.of(value).hull(Spread.of(exact));
    }

    /**
     * With its partial results rounded to these decimals, and its operands taken from the calculator's memory.
     *
     * @param share the most of its size that the operands' doubts may add up to, beside a few units
     */
    Spread generous(int decimals, double share) {
        Map<String, Value> values = values(operands, Sense::value);
        Spread spread = plain();
        double unit = Digits.place(Math.max(2, decimals));
        for (double step : new double[] {unit, unit / 10}) {
            for (double half : new double[] {0.5, 0}) {
                Optional<Value> byHand = new Evaluator(values)
                        .byHand(formula, x -> Math.copySign(step * Math.floor(Math.abs(x) / step + half + 1e-9), x));
                spread = byHand.isPresent() ? spread.hull(Spread.of(byHand.get())) : spread;
            }
        }
        double[] doubt = new double[value.size()];
        operands.entrySet().stream()
                .filter(slot -> slot.getValue().doubt > 0)
                .limit(MAX_WEIGHED)
                .forEach(slot -> weigh(slot.getKey(), slot.getValue(), values, doubt));
        double coarsest =
                operands.values().stream().mapToDouble(Operand::doubt).max().orElse(0);
        double cap = Math.max(share * Numbers.size(value), 4 * Math.max(unit, Math.min(coarsest, 0.01)));
        Spread reach = spread.hull(plain().widened(i -> doubt[Math.min(i, doubt.length - 1)]));
        Spread limit = plain().widened(i -> cap);
        return new Spread(
                value.size(), i -> Math.max(reach.low(i), limit.low(i)), i -> Math.min(reach.high(i), limit.high(i)));
    }

    private void weigh(String slot, Operand operand, Map<String, Value> values, double[] doubt) {
        Value taken = operand.meaning.value();
        for (int axis = 0; axis < taken.size() && !taken.shape().isMatrix(); axis++) {
            List<Scalar> nudged = new ArrayList<>(taken.components());
            nudged.set(axis, Scalar.of(taken.get(axis) - Math.copySign(operand.doubt, taken.get(axis))));
            values.put(slot, nudged.size() == 1 ? nudged.get(0) : new Vector(nudged));
            evaluated(formula, values).filter(value::fits).ifPresent(moved -> {
                for (int i = 0; i < doubt.length; i++) {
                    doubt[i] += moved.get(i) == value.get(i) ? 0 : Math.abs(moved.get(i) - value.get(i));
                }
            });
        }
        values.put(slot, taken);
    }
}
