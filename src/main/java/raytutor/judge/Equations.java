package raytutor.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import raytutor.formula.Digits;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.formula.Operator;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.judge.Binder.Bound;
import raytutor.judge.rounding.Habit;
import raytutor.judge.rounding.Spread;
import raytutor.sheet.Link;
import raytutor.sheet.Sampled;
import raytutor.sheet.Statement.Chain;

/** Decides whether an equation in unknowns is the problem's, by putting numbers in. There is no algebra here. */
record Equations(Binder binder, Geometry geometry) {
    private static final List<String> AXES = List.of("x", "y", "z");
    private static final String PARAMETER = "t";
    private static final int MAX_UNKNOWNS = 4;

    /** What an equation was found to be. */
    sealed interface Status {}

    /** Of the first degree: it says no more than that its unknown has this value. */
    record SolvedFor(String unknown, Scalar value, Spread cell) implements Status {}

    /**
     * @param certain whether being untrue is a fault, and not perhaps a method that is not known
     * @param offspring what may be read off it
     */
    record Tested(boolean holds, boolean certain, List<Value> offspring) implements Status {}

    record Sounding(Status status, List<Jotting> feeds) {}

    Optional<Sounding> of(Chain chain) {
        List<Link> links = chain.equated();
        List<Link> open = links.stream()
                .filter(link -> link.isRead() && !unknowns(link.expr()).isEmpty())
                .toList();
        if (open.stream().noneMatch(link -> hasTerms(link.expr()))
                || !links.stream().allMatch(Link::isRead)) {
            return Optional.empty();
        }
        Link last = links.get(links.size() - 1);
        boolean defines = chain.name().filter(word -> !AXES.contains(word)).isPresent() || links.size() == 1;
        if (defines && last.isNumeric()) {
            return Optional.empty();
        }
        Optional<Sounding> line =
                defines || last.expr().contains(Expr.Tuple.class::isInstance) ? line(last.expr()) : Optional.empty();
        if (line.isPresent() || links.size() == 1) {
            return line;
        }
        Optional<Sounding> found = Optional.empty();
        for (int at = 0; at + 1 < links.size() && found.map(Equations::holds).orElse(true); at++) {
            Link right = links.get(at + 1).isNumeric() ? last : links.get(at + 1);
            if (links.size() > 2 && open.contains(links.get(at)) && open.contains(right)) {
                // Two forms of one side must be the same for every value of the unknown.
                found = between(links.get(at).expr(), right.expr())
                        .map(same -> same.status instanceof SolvedFor
                                ? new Sounding(new Tested(false, true, List.of()), same.feeds)
                                : same);
            } else if (open.contains(links.get(at)) || (open.contains(right) && at + 2 == links.size())) {
                Optional<Sounding> next = between(links.get(at).expr(), right.expr());
                found = next.isPresent() ? next : found;
            }
        }
        return found;
    }

    private static boolean holds(Sounding equation) {
        return equation.status instanceof Tested tested && tested.holds;
    }

    /** Whether numbers stand in it beside an unknown, as they do not in d² or in cos θ. */
    private boolean hasTerms(Expr side) {
        return side.contains(node -> node instanceof Binary binary
                        && binary.operator() != Operator.POWER
                        && (binary.left().isNumeric() || binary.right().isNumeric()))
                || (side instanceof Binary sum
                        && sum.operator().isSum()
                        && unknowns(side).contains(PARAMETER));
    }

    private List<String> unknowns(Expr side) {
        Set<String> letters = new LinkedHashSet<>();
        for (Name word : side.all(Name.class)) {
            if (word.id().length() == 1
                    && (!binder.meanings().isWritten(word.id())
                            || (word.id().equals(PARAMETER) && isProductOfSums(side)))) {
                letters.add(word.id());
            }
        }
        if (letters.stream().anyMatch(AXES::contains)) {
            side.all(Name.class).stream().map(Name::id).filter(AXES::contains).forEach(letters::add);
        }
        return List.copyOf(letters);
    }

    /** (t − 3)(t − 7) is about t as such, though t has been found. */
    private static boolean isProductOfSums(Expr side) {
        return side instanceof Binary product
                && product.operator() == Operator.TIMES
                && product.children().stream()
                        .allMatch(factor ->
                                factor instanceof Binary sum && sum.operator().isSum() && sum.left() instanceof Name);
    }

    /** A point in a parameter, such as (2 + t, −t, 4). It is the ray, perhaps as seen from some given point. */
    private Optional<Sounding> line(Expr point) {
        List<String> unknowns = unknowns(point);
        Optional<Bound> bound = unknowns.size() == 1 ? binder.around(point, Set.copyOf(unknowns)) : Optional.empty();
        return bound.flatMap(valued -> {
            Sampled line = new Sampled(valued.formula(), unknowns);
            return line.at(0)
                    .filter(start -> start.size() == 3 && start.isFinite() && geometry.hasRay())
                    .flatMap(start -> line.at(1)
                            .map(next -> new Sounding(
                                    new Tested(
                                            geometry.isRay(start, next.zip(start, Scalar::minus), tolerance(point)),
                                            false,
                                            List.of()),
                                    valued.feeds())));
        });
    }

    private Optional<Sounding> between(Expr left, Expr right) {
        Expr gap = Operator.MINUS.of(left, right);
        List<String> unknowns = Stream.of(gap, left)
                .flatMap(side -> unknowns(side).stream())
                .distinct()
                .toList();
        Optional<Bound> bound =
                unknowns.size() > MAX_UNKNOWNS ? Optional.empty() : binder.around(gap, Set.copyOf(unknowns));
        if (bound.isEmpty()) {
            return Optional.empty();
        }
        Sampled sampled = new Sampled(bound.get().formula(), unknowns);
        double tolerance = tolerance(gap);
        Optional<Status> solved = unknowns.stream().anyMatch(AXES::contains) && geometry.hasRay()
                ? inSpace(sampled, tolerance)
                : ofTheCorners(sampled, tolerance);
        return solved.or(() -> unknowns.size() == 1 ? inOne(sampled, tolerance) : inSeveral(sampled, tolerance))
                .map(found -> new Sounding(found, bound.get().feeds()));
    }

    /** The share of its terms by which an equation with rounded numbers may be out. */
    private static double tolerance(Expr equation) {
        int decimals = equation.all(Num.class).stream()
                .filter(number -> number.figures() > 2 || number.decimals() > 1)
                .mapToInt(Num::decimals)
                .max()
                .orElse(0);
        return decimals == 0 ? 1e-9 : 1.5 * Digits.place(Math.max(2, Math.min(decimals, Habit.decimals(equation) - 1)));
    }

    private Optional<Status> inOne(Sampled gap, double tolerance) {
        return gap.along(0).flatMap(terms -> {
            double a = terms[0];
            double b = terms[1];
            double c = terms[2];
            if (Math.abs(a) + Math.abs(b) <= tolerance) {
                // An identity, or the 0·t = 5 of a parallel ray.
                return Math.abs(c) <= 10 * tolerance
                        ? Optional.of(new Tested(true, true, List.of()))
                        : Optional.empty();
            } else if (a == 0) {
                Scalar root = Scalar.of(-c / b);
                Spread cell = Spread.of(root)
                        .widened(i ->
                                tolerance * (Math.abs(root.value()) + (1 + Math.abs(root.value())) / Math.abs(b)) / 2);
                return Optional.of(new SolvedFor(gap.unknowns().get(0), root, cell));
            }
            List<double[]> quadratics =
                    geometry.quadratics(AXES.indexOf(gap.unknowns().get(0)));
            boolean holds = quadratics.stream()
                    .anyMatch(known -> Math.abs(known[0] - b / a) <= tolerance * (1 + Math.abs(b / a))
                            && Math.abs(known[1] - c / a) <= tolerance * (1 + Math.abs(c / a) + Math.abs(b / a)));
            return Optional.of(new Tested(holds, !quadratics.isEmpty() && b != 0, offspring(a, b, c)));
        });
    }

    private static List<Value> offspring(double a, double b, double c) {
        double delta = b * b - 4 * a * c;
        List<Double> numbers = new ArrayList<>(List.of(a, b, c, b * b, 4 * a * c, delta, delta / 4));
        if (delta >= 0) {
            double root = Math.sqrt(delta);
            numbers.addAll(List.of(root, root / 2, (-b - root) / (2 * a), (-b + root) / (2 * a)));
        }
        return numbers.stream().filter(Double::isFinite).<Value>map(Scalar::of).toList();
    }

    /** One in x, y and z holds on the surface, or with a parameter on the ray. */
    private Optional<Status> inSpace(Sampled gap, double tolerance) {
        List<String> others =
                gap.unknowns().stream().filter(word -> !AXES.contains(word)).toList();
        if (others.size() > 1 || Double.isNaN(gap.numberAt(0.3, 0.7, 1.1, 1.9))) {
            return Optional.empty();
        }
        boolean onTheRay = geometry.rays().stream().anyMatch(ray -> holdsAt(gap, ray, tolerance));
        List<double[]> surface = onTheRay || !others.isEmpty() ? List.of() : geometry.surface();
        boolean holds = onTheRay || holdsAt(gap, surface, tolerance);
        boolean byParameter = others.isEmpty() || others.contains(PARAMETER);
        boolean isUntested = others.isEmpty() && surface.isEmpty();
        if (!holds && (!byParameter || isUntested || gap.unknowns().size() == 1)) {
            return Optional.empty();
        }
        return Optional.of(new Tested(holds, !others.isEmpty() || gap.unknowns().size() == 3, List.of()));
    }

    /** With no ray, one in x, y and z is the plane of the triangle. Its distance from the origin may be read off it. */
    private Optional<Status> ofTheCorners(Sampled gap, double tolerance) {
        List<Vector3D> corners = AXES.containsAll(gap.unknowns()) ? geometry.corners() : List.of();
        if (corners.isEmpty() || Double.isNaN(gap.numberAt(0.3, 0.7, 1.1))) {
            return Optional.empty();
        }
        Vector3D first = corners.get(0);
        Vector3D normal = corners.get(1)
                .subtract(first)
                .crossProduct(corners.get(2).subtract(first))
                .normalize();
        boolean holds = holdsAt(gap, corners.stream().map(Vector3D::toArray).toList(), tolerance);
        // Where it lacks a letter that the plane needs, it may be the line of an edge.
        boolean isAPlane = IntStream.range(0, AXES.size())
                .allMatch(axis -> gap.unknowns().contains(AXES.get(axis)) || Math.abs(normal.toArray()[axis]) < 1e-9);
        return isAPlane
                ? Optional.of(new Tested(holds, true, holds ? List.of(Scalar.of(normal.dotProduct(first))) : List.of()))
                : Optional.empty();
    }

    /** Each point is x, y, z and then its parameter. */
    private static boolean holdsAt(Sampled gap, List<double[]> points, double tolerance) {
        return !points.isEmpty()
                && points.stream()
                        .allMatch(point -> isZero(
                                gap,
                                gap.unknowns().stream()
                                        .mapToDouble(word -> point[AXES.contains(word) ? AXES.indexOf(word) : 3])
                                        .toArray(),
                                tolerance));
    }

    private static boolean isZero(Sampled gap, double[] at, double tolerance) {
        double size = 1 + Math.abs(gap.numberAt());
        for (double number : at) {
            size += Math.abs(number);
        }
        return Math.abs(gap.numberAt(at)) <= Math.max(tolerance, 1e-7) * size;
    }

    /** One of a linear system holds if the problem's results satisfy it, whatever letters they go by. */
    private Optional<Status> inSeveral(Sampled gap, double tolerance) {
        int count = gap.unknowns().size();
        double sum = gap.numberAt();
        for (int i = 0; i < count; i++) {
            Optional<double[]> terms = gap.along(i).filter(along -> along[0] == 0);
            if (terms.isEmpty()) {
                return Optional.empty();
            }
            sum += terms.get()[1];
        }
        double[] ones = new double[count];
        Arrays.fill(ones, 1);
        List<List<Double>> results = geometry.results();
        if (!(Math.abs(gap.numberAt(ones) - sum) < 1e-6) || results.stream().allMatch(numbers -> numbers.size() < 3)) {
            return Optional.empty();
        }
        boolean holds =
                results.stream().anyMatch(numbers -> isSatisfied(gap, new double[count], 0, numbers, tolerance));
        return Optional.of(new Tested(holds, false, List.of()));
    }

    private static boolean isSatisfied(Sampled gap, double[] chosen, int next, List<Double> left, double tolerance) {
        if (next == chosen.length) {
            return isZero(gap, chosen, tolerance);
        }
        for (int i = 0; i < left.size(); i++) {
            List<Double> rest = new ArrayList<>(left);
            chosen[next] = rest.remove(i);
            if (isSatisfied(gap, chosen, next + 1, rest, tolerance)) {
                return true;
            }
        }
        return false;
    }
}
