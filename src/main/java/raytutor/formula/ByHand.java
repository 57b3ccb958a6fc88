package raytutor.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import raytutor.formula.Expr.Conditional;

/** The arithmetic of someone who writes each partial result down, rounded, and goes on from what is written. */
record ByHand(Evaluator evaluator, DoubleUnaryOperator rounding, boolean roundsSums)
        implements Arithmetic<ByHand.Partial> {
    /** Rounded when it is first used, so that the last result is not, and one that is used twice is rounded once. */
    static final class Partial {
        private Scalar number;
        private boolean written;

        Partial(Scalar number, boolean written) {
            this.number = number;
            this.written = written;
        }
    }

    Value evaluate(Expr expr) {
        return Tensor.value(worked(expr).map(partial -> partial.number));
    }

    private Tensor<Partial> worked(Expr expr) {
        if (expr instanceof Conditional conditional) {
            return worked(conditional.branch(evaluator));
        }
        List<Tensor<Partial>> operands = new ArrayList<>(3);
        for (Expr child : expr.children()) {
            operands.add(worked(child));
        }
        return operands.isEmpty()
                ? Tensor.of(evaluator.evaluate(expr)).map(number -> new Partial(number, true))
                : new Operations<>(this).apply(expr, operands);
    }

    private Scalar written(Partial partial) {
        if (!partial.written && !partial.number.isInfinite()) {
            double rounded = rounding.applyAsDouble(partial.number.value());
            partial.number = rounded == partial.number.value() ? partial.number : Scalar.of(rounded);
            partial.written = true;
        }
        return partial.number;
    }

    @Override
    public Partial whole(int number) {
        return new Partial(Scalar.of(number), true);
    }

    @Override
    public Partial apply(Operator operator, Partial a, Partial b) {
        return new Partial(
                FloatingPoint.NUMBERS.apply(operator, written(a), written(b)), operator.isSum() && !roundsSums);
    }

    @Override
    public Partial negate(Partial a) {
        return new Partial(a.number.negate(), a.written);
    }

    @Override
    public Partial call(Function function, List<Partial> arguments) {
        if (function == Function.DEGREES) {
            return arguments.get(0);
        }
        List<Scalar> numbers = Tensor.vector(arguments).map(this::written).entries();
        return new Partial(FloatingPoint.NUMBERS.call(function, numbers), false);
    }
}
