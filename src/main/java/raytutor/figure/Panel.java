package raytutor.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import raytutor.figure.Mark.Area;
import raytutor.figure.Mark.Arrow;
import raytutor.figure.Mark.Dot;
import raytutor.figure.Mark.Line;
import raytutor.figure.Mark.Stroke;
import raytutor.notation.Notation;

/** One view of a scene, drawn in the world's own coordinates. Its scale is known only once everything is in it. */
final class Panel {
    private static final int CIRCLE_PIECES = 72;
    private static final int ARC_PIECES = 16;
    private static final double SQUARE = 6;
    private static final double TICK = 3;

    private final Projection view;
    private final List<Point> extent = new ArrayList<>();
    private final List<Function<Frame, Mark>> marks = new ArrayList<>();
    private final List<Function<Frame, Note>> notes = new ArrayList<>();

    Panel(Projection view) {
        this.view = view;
    }

    Projection view() {
        return view;
    }

    Box bounds() {
        return Box.of(extent);
    }

    List<Mark> marks(Frame frame) {
        return marks.stream().map(mark -> mark.apply(frame)).toList();
    }

    List<Note> notes(Frame frame) {
        return notes.stream().map(note -> note.apply(frame)).toList();
    }

    /** Keeps room for a place, whether or not anything is drawn there. */
    void include(Vector3D point) {
        extent.add(view.of(point));
    }

    void line(Ink ink, Stroke stroke, Vector3D... points) {
        line(ink, stroke, List.of(points));
    }

    void line(Ink ink, Stroke stroke, List<Vector3D> points) {
        points.forEach(this::include);
        marks.add(frame -> new Line(points.stream().map(frame::of).toList(), ink, stroke));
    }

    /** Tinted and outlined. */
    void shape(Ink ink, Stroke stroke, List<Vector3D> corners) {
        area(ink, corners);
        line(
                ink,
                stroke,
                Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList());
    }

    void area(Ink ink, List<Vector3D> corners) {
        corners.forEach(this::include);
        marks.add(frame -> new Area(corners.stream().map(frame::of).toList(), ink));
    }

    /** The corners of the circle or the ellipse that has these two radii. */
    static List<Vector3D> ellipse(Vector3D centre, Vector3D first, Vector3D second) {
        return IntStream.range(0, CIRCLE_PIECES)
                .mapToObj(i -> centre.add(Projection.turned(first, second, 360.0 * i / CIRCLE_PIECES)))
                .toList();
    }

    void arrow(Ink ink, Vector3D from, Vector3D to) {
        include(from);
        include(to);
        marks.add(frame -> new Arrow(frame.of(from), frame.of(to), ink));
    }

    /** Labelled at its tip. */
    void arrow(Ink ink, Vector3D from, Vector3D to, Notation text) {
        arrow(ink, from, to);
        label(ink, to, to.subtract(from), text);
    }

    void dot(Ink ink, Vector3D at) {
        include(at);
        marks.add(frame -> new Dot(frame.of(at), ink));
    }

    /** Labelled on the side away from the middle of the picture. */
    void dot(Ink ink, Vector3D at, Notation text) {
        dot(ink, at);
        notes.add(frame -> new Note(
                text, List.of(frame.of(at)), frame.of(at).minus(frame.room().middle()), ink));
    }

    void label(Ink ink, Vector3D at, Vector3D side, Notation text) {
        include(at);
        notes.add(frame -> new Note(text, List.of(frame.of(at)), frame.heading(side), ink));
    }

    /** Beside a segment, as near its middle as there is room. */
    void beside(Ink ink, Vector3D from, Vector3D to, Vector3D side, Notation text) {
        notes.add(frame -> new Note(
                text,
                Stream.of(0.5, 0.35, 0.65, 0.2, 0.8)
                        .map(share -> frame.of(from).towards(frame.of(to), share))
                        .toList(),
                frame.heading(side),
                ink));
    }

    /** A short stroke through a point. */
    void tick(Ink ink, Vector3D at, Vector3D direction) {
        include(at);
        marks.add(frame -> {
            Point half = frame.heading(direction).times(TICK);
            return new Line(List.of(frame.of(at).minus(half), frame.of(at).plus(half)), ink, Stroke.THIN);
        });
    }

    void rightAngle(Vector3D corner, Vector3D first, Vector3D second) {
        marks.add(frame -> {
            Point at = frame.of(corner);
            Point a = frame.heading(first).times(SQUARE);
            Point b = frame.heading(second).times(SQUARE);
            return new Line(List.of(at.plus(a), at.plus(a).plus(b), at.plus(b)), Ink.FAINT, Stroke.DETAIL);
        });
    }

    /** The labelled arc from one direction to another. */
    void angle(Ink ink, Vector3D corner, Vector3D first, Vector3D second, double radius, Notation text) {
        Vector3D start = Projection.unit(first);
        Vector3D towards = Projection.square(start, second, view.up());
        double degrees = Math.toDegrees(Vector3D.angle(start, Projection.unit(second)));
        List<Vector3D> arc = IntStream.rangeClosed(0, ARC_PIECES)
                .mapToObj(i -> corner.add(radius, Projection.turned(start, towards, degrees * i / ARC_PIECES)))
                .toList();
        line(ink, Stroke.THIN, arc);
        Vector3D middle = arc.get(ARC_PIECES / 2);
        label(ink, middle, middle.subtract(corner), text);
    }
}
