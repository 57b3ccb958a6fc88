package raytutor.formula;

import java.util.function.Function;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import raytutor.formula.Condition.Comparison;

/**
 * The numbers of up to 64 runs of a compiled formula, side by side. A run is a lane, and a long has a bit for each lane
 * that takes part. The loops call the values' own arithmetic, and are small enough for the JIT to do without the objects.
 */
public final class Batch {
    public static final int LANES = Long.SIZE;

    /** A column holds one number of every lane: a value and its noise. */
    private static final int COLUMN = 2 * LANES;

    private final double[] numbers;

    /** The columns of a value. A number has the same one three times. */
    public record Register(int x, int y, int z, boolean isVector) {
        static Register number(int column) {
            return new Register(column, column, column, false);
        }

        int size() {
            return isVector ? 3 : 1;
        }

        int column(int axis) {
            return axis == 0 ? x : axis == 1 ? y : z;
        }
    }

    Batch(int columns) {
        numbers = new double[columns * COLUMN];
    }

    public Value get(Register from, int lane) {
        return from.isVector ? vector(from, lane) : scalar(from.x, lane);
    }

    public void set(Register to, int lane, Value value) {
        for (int axis = 0; axis < to.size(); axis++) {
            set(to.column(axis), lane, value.component(axis));
        }
    }

    private Scalar scalar(int column, int lane) {
        return new Scalar(value(column, lane), numbers[column * COLUMN + LANES + lane]);
    }

    private double value(int column, int lane) {
        return numbers[column * COLUMN + lane];
    }

    private Vector vector(Register from, int lane) {
        return new Vector(scalar(from.x, lane), scalar(from.y, lane), scalar(from.z, lane));
    }

    private void set(int column, int lane, Scalar number) {
        numbers[column * COLUMN + lane] = number.value();
        numbers[column * COLUMN + LANES + lane] = number.noise();
    }

    private void setVector(Register to, int lane, Vector vector) {
        set(to.x, lane, vector.x());
        set(to.y, lane, vector.y());
        set(to.z, lane, vector.z());
    }

    void copy(long lanes, int from, int to) {
        for (long left = lanes; left != 0; left &= left - 1) {
            set(to, first(left), scalar(from, first(left)));
        }
    }

    void arithmetic(long lanes, Operator operator, int a, int b, int to) {
        for (long left = lanes; left != 0; left &= left - 1) {
            int lane = first(left);
            switch (operator) {
                case PLUS -> set(to, lane, scalar(a, lane).plus(scalar(b, lane)));
                case MINUS -> set(to, lane, scalar(a, lane).minus(scalar(b, lane)));
                case OVER -> set(to, lane, scalar(a, lane).over(scalar(b, lane)));
                default -> set(to, lane, scalar(a, lane).times(scalar(b, lane)));
            }
        }
    }

    void dot(long lanes, Register a, Register b, Register to) {
        for (long left = lanes; left != 0; left &= left - 1) {
            int lane = first(left);
            set(to.x, lane, vector(a, lane).dot(vector(b, lane)));
        }
    }

    void cross(long lanes, Register a, Register b, Register to) {
        for (long left = lanes; left != 0; left &= left - 1) {
            int lane = first(left);
            setVector(to, lane, vector(a, lane).cross(vector(b, lane)));
        }
    }

    void rotate(long lanes, Register a, Rotation rotation, Register to) {
        for (long left = lanes; left != 0; left &= left - 1) {
            setVector(to, first(left), vector(a, first(left)).rotated(rotation));
        }
    }

    void length(long lanes, Register a, Register to) {
        for (long left = lanes; left != 0; left &= left - 1) {
            set(to.x, first(left), vector(a, first(left)).length());
        }
    }

    /** Any operation, at the price of an object for every value. */
    void apply(long lanes, Function<Value[], Value> operation, Register[] from, Register to) {
        Value[] operands = new Value[from.length];
        for (long left = lanes; left != 0; left &= left - 1) {
            for (int i = 0; i < from.length; i++) {
                operands[i] = get(from[i], first(left));
            }
            set(to, first(left), operation.apply(operands));
        }
    }

    /** The lanes in which the comparison holds, given the gap between its sides. */
    long holding(long lanes, Comparison comparison, Register gap) {
        long holding = 0;
        for (long left = lanes; left != 0; left &= left - 1) {
            int lane = first(left);
            holding |= comparison.holdsFor(value(gap.x, lane), value(gap.y, lane), value(gap.z, lane)) ? 1L << lane : 0;
        }
        return holding;
    }

    private static int first(long lanes) {
        return Long.numberOfTrailingZeros(lanes);
    }
}
