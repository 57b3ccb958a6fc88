package raytutor.formula;

import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.RotationConvention;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import raytutor.language.BadInput;

/** Three numbers. Commons Math does the geometry; this adds the bound on its floating-point noise. */
public record Vector(Scalar x, Scalar y, Scalar z) implements Value {
    public static Vector of(double x, double y, double z) {
        return new Vector(Scalar.of(x), Scalar.of(y), Scalar.of(z));
    }

    public Vector3D toVector3D() {
        return new Vector3D(x.value(), y.value(), z.value());
    }

    Scalar dot(Vector b) {
        return Scalar.computed(
                toVector3D().dotProduct(b.toVector3D()),
                x.productNoise(b.x) + y.productNoise(b.y) + z.productNoise(b.z));
    }

    Vector cross(Vector b) {
        Vector3D product = toVector3D().crossProduct(b.toVector3D());
        return new Vector(
                Scalar.computed(product.getX(), y.productNoise(b.z) + z.productNoise(b.y)),
                Scalar.computed(product.getY(), z.productNoise(b.x) + x.productNoise(b.z)),
                Scalar.computed(product.getZ(), x.productNoise(b.y) + y.productNoise(b.x)));
    }

    Scalar length() {
        double length = toVector3D().getNorm();
        // Each component counts by its share of the length, so one that is not zero keeps the length above zero.
        double noise = 0;
        for (int axis = 0; axis < 3 && length > 0; axis++) {
            noise += component(axis).noise() * Math.abs(get(axis)) / length;
        }
        return Scalar.computed(length, noise);
    }

    /** Turned about an axis through the origin, by the right-hand rule. */
    Vector rotated(Vector axis, Scalar degrees) {
        return rotated(rotation(axis, degrees));
    }

    static Rotation rotation(Vector axis, Scalar degrees) {
        if (axis.length().value() == 0) {
            throw BadInput.of("formula.division-by-zero");
        }
        double radians = Math.toRadians(degrees.value() % 360);
        return new Rotation(axis.toVector3D(), radians, RotationConvention.VECTOR_OPERATOR);
    }

    Vector rotated(Rotation rotation) {
        Vector3D turned = rotation.applyTo(toVector3D());
        // A rotation spreads every component's noise over all three, and rounds about eight times.
        double noise = x.noise() + y.noise() + z.noise() + 8 * length().noise();
        return new Vector(
                Scalar.computed(turned.getX(), noise),
                Scalar.computed(turned.getY(), noise),
                Scalar.computed(turned.getZ(), noise));
    }

    @Override
    public int size() {
        return 3;
    }

    @Override
    public Scalar component(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    @Override
    public Scalar scalar() {
        throw BadInput.of("formula.number-wanted");
    }

    @Override
    public Vector vector() {
        return this;
    }
}
