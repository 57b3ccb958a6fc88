package raytutor.figure;

import java.util.List;

/** An upright rectangle, between its least and its greatest corner. */
record Box(Point min, Point max) {
    static Box around(Point middle, double width, double height) {
        Point half = new Point(width / 2, height / 2);
        return new Box(middle.minus(half), middle.plus(half));
    }

    static Box of(List<Point> points) {
        return points.stream().map(at -> new Box(at, at)).reduce(Box::union).orElseThrow();
    }

    double width() {
        return max.x() - min.x();
    }

    double height() {
        return max.y() - min.y();
    }

    double diagonal() {
        return min.distance(max);
    }

    Point middle() {
        return min.towards(max, 0.5);
    }

    Box grown(double across, double down) {
        return around(middle(), width() + 2 * across, height() + 2 * down);
    }

    Box union(Box other) {
        return new Box(
                new Point(Math.min(min.x(), other.min.x()), Math.min(min.y(), other.min.y())),
                new Point(Math.max(max.x(), other.max.x()), Math.max(max.y(), other.max.y())));
    }

    boolean holds(Box other) {
        return union(other).equals(this);
    }

    boolean overlaps(Box other) {
        return min.x() < other.max.x() && other.min.x() < max.x() && min.y() < other.max.y() && other.min.y() < max.y();
    }

    Point nearest(Point to) {
        return new Point(Math.max(min.x(), Math.min(max.x(), to.x())), Math.max(min.y(), Math.min(max.y(), to.y())));
    }

    /** It is, unless the segment lies wholly to one side of the box, or the box to one side of the segment's line. */
    boolean isCrossedBy(Point from, Point to) {
        Point half = to.minus(from).times(0.5);
        Point apart = from.plus(half).minus(middle());
        return Math.abs(apart.x()) <= width() / 2 + Math.abs(half.x())
                && Math.abs(apart.y()) <= height() / 2 + Math.abs(half.y())
                && Math.abs(half.x() * apart.y() - half.y() * apart.x())
                        <= (width() * Math.abs(half.y()) + height() * Math.abs(half.x())) / 2;
    }
}
