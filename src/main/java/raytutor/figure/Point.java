package raytutor.figure;

/** A place in a drawing, or a step from one to another. */
public record Point(double x, double y) {
    public static Point polar(double length, double radians) {
        return new Point(length * Math.cos(radians), length * Math.sin(radians));
    }

    public Point plus(Point step) {
        return new Point(x + step.x, y + step.y);
    }

    public Point minus(Point step) {
        return new Point(x - step.x, y - step.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    /** So far along the way to another point: 0 is here, and 1 is there. */
    public Point towards(Point other, double share) {
        return plus(other.minus(this).times(share));
    }

    public double distance(Point other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    /** Its sign tells which way the other step turns from this one. */
    double cross(Point step) {
        return x * step.y - y * step.x;
    }

    public double angle() {
        return Math.atan2(y, x);
    }
}
