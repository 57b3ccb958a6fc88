package raytutor.formula;

import java.util.List;
import raytutor.formula.Expr.Applied;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Component;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Negation;
import raytutor.formula.Expr.Triple;
import raytutor.language.BadInput;

/** What kind of value a name or a formula has, known without computing it. */
public enum Shape {
    NUMBER,
    /** A number of degrees. */
    ANGLE,
    VECTOR,
    /** Three numbers, or one that stands for all three. */
    COLOUR;

    public boolean admits(Value value) {
        return this == COLOUR || (this == VECTOR) == (value instanceof Vector);
    }

    public boolean isScalar() {
        return this == NUMBER || this == ANGLE;
    }

    /** The shape of a formula. One that mixes shapes, such as a number plus a vector, is refused. */
    public static Shape of(Expr expr) {
        if (expr instanceof Name name) {
            return name.shape();
        } else if (expr instanceof Binary binary) {
            return of(binary.operator(), of(binary.left()), of(binary.right()));
        } else if (expr instanceof Call call) {
            return of(call.function(), call.arguments());
        } else if (expr instanceof Negation || expr instanceof Applied) {
            return of(expr.children().get(0));
        } else if (expr instanceof Triple) {
            expr.children().forEach(component -> number(of(component)));
            return VECTOR;
        } else if (expr instanceof Component component) {
            vector(of(component.vector()));
        }
        return NUMBER;
    }

    private static Shape of(Operator operator, Shape a, Shape b) {
        Shape wider = a == VECTOR || b == VECTOR ? VECTOR : a == COLOUR || b == COLOUR ? COLOUR : NUMBER;
        return switch (operator) {
            case PLUS, MINUS -> {
                if (wider == VECTOR && (a.isScalar() || b.isScalar())) {
                    throw BadInput.of("formula.mixed-sum");
                }
                yield wider;
            }
            case TIMES -> a == VECTOR && b == VECTOR ? NUMBER : wider;
            case CROSS, EACH -> wider;
            case OVER -> a.isScalar() ? number(b) : wider;
            case POWER -> {
                number(b);
                yield a == COLOUR ? COLOUR : NUMBER;
            }
        };
    }

    private static Shape of(Function function, List<Expr> arguments) {
        Shape first = of(arguments.get(0));
        return switch (function) {
            case LENGTH -> NUMBER;
            case NORMALIZE -> vector(first);
            case ROTATED -> {
                vector(of(arguments.get(1)));
                number(of(arguments.get(2)));
                yield vector(first);
            }
            case MAX, MIN -> of(Operator.EACH, first, of(arguments.get(1)));
            case FLOOR, ROUND -> first;
            default -> {
                number(first);
                yield function.givesAngle() ? ANGLE : NUMBER;
            }
        };
    }

    private static Shape number(Shape shape) {
        if (shape == VECTOR) {
            throw BadInput.of("formula.number-wanted");
        }
        return shape == ANGLE ? NUMBER : shape;
    }

    private static Shape vector(Shape shape) {
        if (shape.isScalar()) {
            throw BadInput.of("formula.vector-wanted");
        }
        return VECTOR;
    }
}
