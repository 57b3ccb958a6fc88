package raytutor.formula;

import java.util.Map;
import raytutor.formula.Expr.Applied;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Component;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Negation;
import raytutor.formula.Expr.Num;
import raytutor.formula.Expr.Symbol;
import raytutor.formula.Expr.Triple;
import raytutor.language.BadInput;

/** The true value of a formula, from the values of its names by id. What has no value is refused, never NaN. */
public record Evaluator(Map<String, Value> values) {
    /** For formulas in numbers alone. */
    public static final Evaluator NUMBERS = new Evaluator(Map.of());

    public Value evaluate(Expr expr) {
        if (expr instanceof Name name) {
            Value value = values.get(name.id());
            if (value == null) {
                throw BadInput.of("formula.no-value", name.id());
            }
            return value;
        } else if (expr instanceof Binary binary) {
            return apply(binary.operator(), evaluate(binary.left()), evaluate(binary.right()));
        } else if (expr instanceof Num number) {
            return Scalar.of(number.value());
        } else if (expr instanceof Call call) {
            return call(
                    call.function(),
                    call.arguments().stream().map(this::evaluate).toArray(Value[]::new));
        } else if (expr instanceof Negation negation) {
            return evaluate(negation.operand()).map(Scalar::negate);
        } else if (expr instanceof Triple triple) {
            return new Vector(number(triple.x()), number(triple.y()), number(triple.z()));
        } else if (expr instanceof Component component) {
            return evaluate(component.vector()).component(component.axis());
        } else if (expr instanceof Applied applied) {
            return evaluate(applied.body());
        }
        Symbol symbol = (Symbol) expr;
        if (!symbol.isConstant()) {
            throw BadInput.of("formula.unknown-name", symbol.text());
        }
        return Scalar.of(symbol.equals(Symbol.PI) ? Math.PI : Math.E);
    }

    /** Whether every name in the formula has a value. */
    public boolean knows(Expr expr) {
        return !expr.contains(node -> node instanceof Name name && !values.containsKey(name.id()));
    }

    private Scalar number(Expr expr) {
        return evaluate(expr).scalar();
    }

    static Value apply(Operator operator, Value a, Value b) {
        return switch (operator) {
            case PLUS -> a.zip(b, Scalar::plus);
            case MINUS -> a.zip(b, Scalar::minus);
            case TIMES -> a instanceof Vector u && b instanceof Vector v ? u.dot(v) : a.zip(b, Scalar::times);
            case CROSS -> a instanceof Vector u && b instanceof Vector v ? u.cross(v) : a.zip(b, Scalar::times);
            case EACH -> a.zip(b, Scalar::times);
            case OVER -> a.zip(a instanceof Scalar ? b.scalar() : b, Scalar::over);
            case POWER ->
                a instanceof Vector v && b.scalar().value() == 2
                        ? v.dot(v)
                        : a.scalar().power(b.scalar());
        };
    }

    static Value call(Function function, Value[] arguments) {
        Value a = arguments[0];
        return switch (function) {
            case SQRT -> a.scalar().sqrt();
            case LENGTH -> a instanceof Vector v ? v.length() : a.get(0) < 0 ? a.map(Scalar::negate) : a;
            case NORMALIZE -> a.zip(a.vector().length(), Scalar::over);
            case MAX -> a.zip(arguments[1], (x, y) -> x.value() >= y.value() ? x : y);
            case MIN -> a.zip(arguments[1], (x, y) -> x.value() <= y.value() ? x : y);
            case ROTATED -> a.vector().rotated(arguments[1].vector(), arguments[2].scalar());
            // Noise must not drop 2.9999999999999996 to 2.
            case FLOOR -> a.map(x -> Scalar.of(function.at(x.value() + x.noise())));
            case ROUND -> a.map(x -> Scalar.of(function.at(x.value() + Math.copySign(x.noise(), x.value()))));
            case DEGREES -> a.scalar();
            default -> inDomain(function, a.scalar()).through(function::at);
        };
    }

    private static Scalar inDomain(Function function, Scalar x) {
        boolean outside = false;
        if (function == Function.ARCCOS || function == Function.ARCSIN) {
            Scalar end = Scalar.of(Math.copySign(1, x.value()));
            if (x.sameAs(end)) {
                return end;
            }
            outside = Math.abs(x.value()) > 1;
        } else if (function == Function.LN || function == Function.LOG10) {
            outside = x.value() <= 0;
        } else if (function == Function.TAN) {
            outside = x.through(Function.COS::at).value() == 0;
        }
        if (outside) {
            throw BadInput.of("formula.outside-domain", function.word());
        }
        return x;
    }
}
