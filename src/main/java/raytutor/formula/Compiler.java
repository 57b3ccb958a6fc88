package raytutor.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import raytutor.formula.Batch.Register;
import raytutor.formula.Condition.Comparison;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Component;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Negation;
import raytutor.formula.Expr.Triple;

/**
 * Turns formulas into loops over a {@link Batch}, for when they are evaluated many times with a few names changing. What
 * does not change is computed once. The arithmetic is the {@link Evaluator}'s own, so the two agree to the last bit.
 */
public final class Compiler {
    private final Evaluator fixed;
    private final Map<Name, Register> variables = new HashMap<>();
    private final Map<Value, Register> constants = new HashMap<>();

    /** Columns for partial results, which every formula uses anew. */
    private final List<Integer> scratch = new ArrayList<>();

    private int columns;

    @FunctionalInterface
    public interface Code {
        void run(Batch batch, long lanes);
    }

    @FunctionalInterface
    public interface Test {
        /** Those of the lanes that pass. */
        long run(Batch batch, long lanes);
    }

    /** The evaluator knows the names that do not change. */
    public Compiler(Evaluator fixed) {
        this.fixed = fixed;
    }

    /** Where a changing name has its value. A colour takes three numbers, even where it is grey. */
    public Register variable(Name name) {
        return variables.computeIfAbsent(name, unseen -> register(!name.shape().isScalar(), () -> columns++));
    }

    public Code assignment(Name name, Expr formula) {
        Formula compiled = new Formula();
        Register from = compiled.of(formula);
        Register to = variable(name);
        for (int axis = 0; axis < to.size(); axis++) {
            int source = from.column(axis);
            int target = to.column(axis);
            compiled.loops.add((batch, lanes) -> batch.copy(lanes, source, target));
        }
        return compiled;
    }

    public Test test(Comparison comparison) {
        Formula compiled = new Formula();
        Register gap = compiled.of(comparison.gap());
        return (batch, lanes) -> {
            compiled.run(batch, lanes);
            return batch.holding(lanes, comparison, gap);
        };
    }

    /** Room to run all that has been compiled. Each thread needs its own. */
    public Batch batch() {
        Batch batch = new Batch(columns);
        constants.forEach((value, register) -> {
            for (int lane = 0; lane < Batch.LANES; lane++) {
                batch.set(register, lane, value);
            }
        });
        return batch;
    }

    private static Register register(boolean isVector, IntSupplier column) {
        return isVector
                ? new Register(column.getAsInt(), column.getAsInt(), column.getAsInt(), true)
                : Register.number(column.getAsInt());
    }

    private final class Formula implements Code {
        private final List<Code> loops = new ArrayList<>();
        private final Map<Expr, Register> done = new HashMap<>();
        private int used;

        @Override
        public void run(Batch batch, long lanes) {
            for (int i = 0; lanes != 0 && i < loops.size(); i++) {
                loops.get(i).run(batch, lanes);
            }
        }

        Register of(Expr expr) {
            Register register = done.get(expr);
            if (register == null) {
                register = fixed.knows(expr) ? constant(fixed.evaluate(expr)) : changing(expr);
                done.put(expr, register);
            }
            return register;
        }

        private Register constant(Value value) {
            return constants.computeIfAbsent(value, unseen -> register(value instanceof Vector, () -> columns++));
        }

        private Register changing(Expr expr) {
            if (expr instanceof Name name) {
                return Objects.requireNonNull(variables.get(name), name.id());
            }
            Register[] parts = expr.children().stream().map(this::of).toArray(Register[]::new);
            if (expr instanceof Binary binary) {
                return binary(binary.operator(), parts[0], parts[1]);
            } else if (expr instanceof Call call) {
                return call(call, parts);
            } else if (expr instanceof Negation) {
                return apply(parts[0].isVector(), values -> values[0].map(Scalar::negate), parts);
            } else if (expr instanceof Component component) {
                return Register.number(parts[0].column(component.axis()));
            }
            return expr instanceof Triple ? new Register(parts[0].x(), parts[1].x(), parts[2].x(), true) : parts[0];
        }

        private Register binary(Operator operator, Register a, Register b) {
            boolean vectors = a.isVector() && b.isVector();
            if (operator == Operator.POWER) {
                return apply(false, values -> Evaluator.apply(operator, values[0], values[1]), a, b);
            }
            Register to =
                    partial(operator == Operator.TIMES ? a.isVector() != b.isVector() : a.isVector() || b.isVector());
            if (vectors && operator == Operator.TIMES) {
                loops.add((batch, lanes) -> batch.dot(lanes, a, b, to));
            } else if (vectors && operator == Operator.CROSS) {
                loops.add((batch, lanes) -> batch.cross(lanes, a, b, to));
            } else {
                loops.add((batch, lanes) -> {
                    for (int axis = 0; axis < to.size(); axis++) {
                        batch.arithmetic(lanes, operator, a.column(axis), b.column(axis), to.column(axis));
                    }
                });
            }
            return to;
        }

        private Register call(Call call, Register[] arguments) {
            Function function = call.function();
            List<Expr> written = call.arguments();
            if (function == Function.ROTATED && fixed.knows(written.get(1)) && fixed.knows(written.get(2))) {
                Rotation rotation = Vector.rotation(
                        fixed.evaluate(written.get(1)).vector(),
                        fixed.evaluate(written.get(2)).scalar());
                Register to = partial(true);
                loops.add((batch, lanes) -> batch.rotate(lanes, arguments[0], rotation, to));
                return to;
            } else if (function == Function.LENGTH && arguments[0].isVector()) {
                Register to = partial(false);
                loops.add((batch, lanes) -> batch.length(lanes, arguments[0], to));
                return to;
            }
            boolean isVector = Arrays.stream(arguments).anyMatch(Register::isVector);
            return apply(isVector, values -> Evaluator.call(function, values), arguments);
        }

        private Register apply(
                boolean isVector, java.util.function.Function<Value[], Value> operation, Register... from) {
            Register to = partial(isVector);
            loops.add((batch, lanes) -> batch.apply(lanes, operation, from, to));
            return to;
        }

        private Register partial(boolean isVector) {
            return register(isVector, () -> {
                if (used == scratch.size()) {
                    scratch.add(columns++);
                }
                return scratch.get(used++);
            });
        }
    }
}
