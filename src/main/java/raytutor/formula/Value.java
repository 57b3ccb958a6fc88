package raytutor.formula;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A number, or three of them: a point, a direction or a colour. */
public sealed interface Value permits Scalar, Vector {
    /** 1 or 3. */
    int size();

    /** A number stands for all three components, as grey does among colours. */
    Scalar component(int axis);

    default double get(int axis) {
        return component(axis).value();
    }

    /** The number that this is; a vector is refused. */
    Scalar scalar();

    /** The vector that this is; a number is refused. */
    Vector vector();

    default Value map(UnaryOperator<Scalar> f) {
        return this instanceof Vector v
                ? new Vector(f.apply(v.x()), f.apply(v.y()), f.apply(v.z()))
                : f.apply(scalar());
    }

    /** Combines two values component by component. */
    default Value zip(Value other, BinaryOperator<Scalar> f) {
        Scalar x = f.apply(component(0), other.component(0));
        return size() == 1 && other.size() == 1
                ? x
                : new Vector(x, f.apply(component(1), other.component(1)), f.apply(component(2), other.component(2)));
    }

    /** The largest difference in any component. */
    default double distance(Value other) {
        return Math.max(
                Math.abs(get(0) - other.get(0)),
                Math.max(Math.abs(get(1) - other.get(1)), Math.abs(get(2) - other.get(2))));
    }

    /** Equal, floating-point noise aside. */
    default boolean sameAs(Value other) {
        Value gap = zip(other, Scalar::minus);
        return gap.get(0) == 0 && gap.get(1) == 0 && gap.get(2) == 0;
    }
}
