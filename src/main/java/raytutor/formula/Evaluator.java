package raytutor.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Conditional;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.formula.Expr.Symbol;
import raytutor.language.BadInput;

/** The true value of a formula, from the values of its names by id. What has no value is refused, never NaN. */
public record Evaluator(Map<String, Value> values) {
    /** For formulas in numbers alone. */
    public static final Evaluator NUMBERS = new Evaluator(Map.of());

    private static final Operations<Scalar> OPERATIONS = new Operations<>(FloatingPoint.NUMBERS);

    public Value evaluate(Expr expr) {
        if (expr instanceof Name name) {
            Value value = values.get(name.id());
            if (value == null) {
                throw BadInput.of("formula.no-value", name.id());
            }
            return value;
        } else if (expr instanceof Num number) {
            return Scalar.of(number.value());
        } else if (expr instanceof Binary binary) {
            Value left = evaluate(binary.left());
            Value right = evaluate(binary.right());
            return left instanceof Scalar a && right instanceof Scalar b
                    ? FloatingPoint.NUMBERS.apply(binary.operator(), a, b)
                    : Tensor.value(OPERATIONS.apply(expr, List.of(Tensor.of(left), Tensor.of(right))));
        } else if (expr instanceof Symbol symbol) {
            return constant(symbol);
        } else if (expr instanceof Conditional conditional) {
            return evaluate(conditional.branch(this));
        }
        List<Tensor<Scalar>> operands = new ArrayList<>(3);
        for (Expr child : expr.children()) {
            operands.add(Tensor.of(evaluate(child)));
        }
        try {
            return Tensor.value(OPERATIONS.apply(expr, operands));
        } catch (BadInput noValue) {
            boolean refracts = expr instanceof Call call && call.function() == Function.REFRACT;
            throw refracts
                    ? new BadInput(noValue.text()
                            .then(BadInput.of("formula.no-refraction").text()))
                    : noValue;
        }
    }

    /** Nothing, where it has no value. Unlike {@link #attempt}, it lets a number be added to a vector, as grey is to a colour. */
    public Optional<Value> valueOf(Expr expr) {
        try {
            return Optional.of(evaluate(expr));
        } catch (BadInput noValue) {
            return Optional.empty();
        }
    }

    /** For a formula that may have no value, or no sound shape. */
    public Evaluation attempt(Expr expr) {
        boolean sound = false;
        try {
            Shape.of(expr);
            sound = true;
            return new Evaluation.Valued(evaluate(expr));
        } catch (BadInput refused) {
            return sound ? new Evaluation.Undefined(refused.text()) : new Evaluation.Misshapen(refused.text());
        }
    }

    /**
     * As a hand works it out. Every partial result (each product of a dot product, each square, sum and root) goes
     * through the rounding once, before it is used. Names, typed numbers and the result itself do not.
     */
    public Optional<Value> byHand(Expr expr, DoubleUnaryOperator rounding) {
        return byHand(expr, rounding, true);
    }

    /** One who adds the rounded products on a calculator may keep the sum as it comes. */
    public Optional<Value> byHand(Expr expr, DoubleUnaryOperator rounding, boolean roundsSums) {
        try {
            return Optional.of(new ByHand(this, rounding, roundsSums).evaluate(expr));
        } catch (BadInput noValue) {
            return Optional.empty();
        }
    }

    /** The formula with each conditional given way to the branch that applies. */
    public Expr branchesTaken(Expr expr) {
        return expr instanceof Conditional conditional
                ? branchesTaken(conditional.branch(this))
                : expr.mapChildren(this::branchesTaken);
    }

    /** Whether every name in the formula has a value. */
    public boolean knows(Expr expr) {
        return !expr.contains(node -> node instanceof Name name && !values.containsKey(name.id()));
    }

    private static Scalar constant(Symbol symbol) {
        if (!symbol.isConstant()) {
            throw BadInput.of("formula.unknown-name", symbol.text());
        }
        return Scalar.of(symbol.equals(Symbol.PI) ? Math.PI : Math.E);
    }
}
