package raytutor.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.formula.Function;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.topic.Entry.Step;
import raytutor.topic.Solution;
import raytutor.topic.Solver;

/** Samples of a problem's ray, surface and roots, all drawn from its methods, for equations to be tried on. */
record Geometry(Known known) {
    private static final int SURFACE_POINTS = 5;
    private static final List<String> CORNERS = List.of("A", "B", "C");

    boolean hasRay() {
        return known.own().stream().anyMatch(method -> Known.along(method, 0).isPresent());
    }

    /** For each length that a method gives the direction, a few points: x, y, z and the parameter. */
    List<List<double[]>> rays() {
        List<List<double[]>> rays = new ArrayList<>();
        for (Solution method : known.methods()) {
            List<double[]> points = new ArrayList<>();
            for (double t : new double[] {0, 1, 2.5}) {
                Known.along(method, t).ifPresent(p -> points.add(new double[] {p.get(0), p.get(1), p.get(2), t}));
            }
            rays.add(points);
        }
        return rays;
    }

    boolean isRay(Value start, Value direction, double tolerance) {
        for (Solution method : known.methods()) {
            Optional<Value> origin = Known.along(method, 0);
            Optional<Value> step = Known.along(method, 1).flatMap(next -> origin.map(o -> next.zip(o, Scalar::minus)));
            if (origin.isPresent()
                    && step.filter(one -> one.distance(direction) <= tolerance).isPresent()) {
                Value seenFrom = origin.get().zip(start, Scalar::minus);
                return Numbers.size(seenFrom) <= tolerance
                        || method.givens().values().stream().anyMatch(point -> point.distance(seenFrom) <= tolerance);
            }
        }
        return false;
    }

    /** Those of a triangle, if the problem has one and no ray. */
    List<Vector3D> corners() {
        List<Vector3D> corners = known.own().stream()
                .flatMap(method -> CORNERS.stream()
                        .flatMap(id -> Stream.ofNullable(method.givens().get(id))))
                .filter(corner -> corner.size() == 3)
                .map(corner -> corner.vector().toVector3D())
                .toList();
        return corners.size() == CORNERS.size() && !hasRay() ? corners : List.of();
    }

    /** Where other rays from the same origin meet the surface. They are aimed near the given points. */
    List<double[]> surface() {
        Solution own = known.own().get(0);
        Value origin = Known.along(own, 0).orElseThrow();
        String direction = own.givens().containsKey("D_raw") ? "D_raw" : "D";
        double scatter = own.givens().values().stream()
                        .filter(given -> given.size() == 1)
                        .mapToDouble(Numbers::size)
                        .min()
                        .orElse(1)
                / 2;
        SplittableRandom dice = new SplittableRandom(0);
        List<double[]> points = new ArrayList<>();
        for (int round = 0; round < SURFACE_POINTS && own.givens().containsKey(direction); round++) {
            for (Value aim : own.givens().values()) {
                Map<String, Value> givens = new HashMap<>(own.givens());
                if (aim.size() == 3 && points.size() < 2 * SURFACE_POINTS) {
                    givens.put(
                            direction,
                            aim.zip(
                                    origin,
                                    (a, o) -> Scalar.of(a.value() - o.value() + scatter * (dice.nextDouble() - 0.5))));
                    Solution other = Solver.follow(own.topic(), givens, Map.of());
                    Optional.ofNullable(other.values().get("t"))
                            .flatMap(t -> Known.along(other, t.get(0)))
                            .ifPresent(p -> points.add(new double[] {p.get(0), p.get(1), p.get(2), 0}));
                }
            }
        }
        return points;
    }

    /**
     * The p and q of each t² + pt + q = 0 that a method solves. Its roots tell them, real or not.
     *
     * @param axis if not negative, the same for that coordinate of the ray's point
     */
    List<double[]> quadratics(int axis) {
        List<double[]> found = new ArrayList<>();
        for (Solution method : known.methods()) {
            for (Name result : method.topic().results()) {
                for (Step step : method.topic().steps(result)) {
                    Expr formula =
                            step.formula().rewrite(node -> node instanceof Name name ? rootBehind(method, name) : node);
                    formula.all(Call.class).stream()
                            .filter(call -> call.function() == Function.SQRT)
                            .findFirst()
                            .flatMap(root -> quadratic(method, formula, root))
                            .ifPresent(inT -> {
                                found.add(inT);
                                inCoordinate(method, axis, inT).ifPresent(found::add);
                            });
                }
            }
        }
        return found;
    }

    /** With x = o + d·t. */
    private static Optional<double[]> inCoordinate(Solution method, int axis, double[] inT) {
        return Known.along(method, 0)
                .filter(any -> axis >= 0)
                .flatMap(origin -> Known.along(method, 1).map(next -> {
                    double o = origin.get(axis);
                    double d = next.get(axis) - o;
                    return new double[] {inT[0] * d - 2 * o, o * o - inT[0] * d * o + inT[1] * d * d};
                }));
    }

    private static Expr rootBehind(Solution method, Name name) {
        return method.topic().steps(name).stream()
                .filter(step -> step.guard().when().holds(method.evaluator()))
                .map(Step::formula)
                .filter(formula -> formula instanceof Call call && call.function() == Function.SQRT)
                .findFirst()
                .orElse(name);
    }

    private static Optional<double[]> quadratic(Solution method, Expr formula, Call root) {
        return Known.valueOf(method, root.argument())
                .flatMap(under -> Known.valueOf(method, formula.replace(root, Num.whole(0)))
                        .flatMap(middle -> Known.valueOf(method, formula.replace(root, Num.whole(1)))
                                .filter(next -> next.size() == 1)
                                .map(next -> {
                                    double m = middle.get(0);
                                    double k = next.get(0) - m;
                                    return new double[] {-2 * m, m * m - k * k * under.get(0)};
                                })));
    }

    /** The numbers among each method's results, with the third weight that two barycentric ones leave. */
    List<List<Double>> results() {
        List<List<Double>> all = new ArrayList<>();
        for (Solution method : known.methods()) {
            List<Double> numbers = new ArrayList<>();
            method.values().forEach((id, value) -> {
                boolean isResult = method.topic().results().stream()
                        .anyMatch(name -> name.id().equals(id));
                if (value.size() == 1 && (isResult || id.equals("w")) && numbers.size() < 5) {
                    numbers.add(value.get(0));
                }
            });
            if (!all.contains(numbers)) {
                all.add(numbers);
            }
        }
        return all;
    }
}
