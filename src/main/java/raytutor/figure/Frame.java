package raytutor.figure;

import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/**
 * Puts a view on the page, with one scale for both directions.
 *
 * @param seen what must show, in the view's own units
 * @param room where it goes on the page
 */
record Frame(Projection view, Box seen, Box room) {
    /** Points of the page for one unit of the world. */
    double scale() {
        return seen.diagonal() == 0 ? 1 : Math.min(room.width() / seen.width(), room.height() / seen.height());
    }

    Point of(Vector3D point) {
        return room.middle().plus(onPage(view.of(point).minus(seen.middle())).times(scale()));
    }

    /** Where a direction points on the page, as long as a step of one point along it looks. */
    Point heading(Vector3D direction) {
        return onPage(view.step(Projection.unit(direction)));
    }

    private static Point onPage(Point step) {
        return new Point(step.x(), -step.y());
    }
}
