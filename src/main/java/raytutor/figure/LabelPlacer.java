package raytutor.figure;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import raytutor.figure.Mark.Area;
import raytutor.figure.Mark.Dot;
import raytutor.figure.Mark.Label;
import raytutor.figure.Mark.Line;
import raytutor.figure.Mark.Stroke;

/**
 * Finds each label the best of a few hundred places around what it names. No label leaves the page or covers another,
 * and one that has to stand off gets a line back.
 */
final class LabelPlacer {
    private static final int SIDES = 16;
    private static final double[] GAPS = {4, 7, 11, 17, 26, 38, 55, 80};
    private static final double LEADER_FROM = 12;

    // What each fault costs, against 1 for each point of distance.
    private static final double ON_A_LINE = 60;
    private static final double ON_A_DOT = 200;
    private static final double OVER_A_LINE = 14;
    private static final double WRONG_SIDE = 7;
    private static final double LATER_ANCHOR = 1.5;

    private record Segment(Point from, Point to) {}

    private record Place(Box box, Point anchor, double gap, double cost) {}

    private final Box page;
    private final List<Segment> segments = new ArrayList<>();
    private final List<Box> dots = new ArrayList<>();
    private final List<Box> taken = new ArrayList<>();

    LabelPlacer(Box page, List<Mark> drawn) {
        this.page = page;
        drawn.forEach(this::avoid);
    }

    private void avoid(Mark mark) {
        List<Point> points = Outlines.of(mark);
        if (mark instanceof Label) {
            taken.add(Box.of(points).grown(3, 0.5));
        } else if (mark instanceof Dot) {
            dots.add(Box.of(points).grown(1, 1));
        } else if (!(mark instanceof Area)) {
            for (int i = 1; i < points.size(); i++) {
                segments.add(new Segment(points.get(i - 1), points.get(i)));
            }
        }
    }

    /** The label and its line, if it needs one. Nothing when the page is full. */
    List<Mark> place(Note note) {
        Place place = best(note);
        if (place == null) {
            return List.of();
        }
        List<Mark> marks = new ArrayList<>();
        if (place.gap > LEADER_FROM) {
            Point end = place.box.grown(1, 1).nearest(place.anchor);
            marks.add(new Line(List.of(place.anchor, end), Ink.FAINT, Stroke.THIN));
        }
        marks.add(new Label(note.text(), place.box.middle(), place.anchor, note.ink()));
        marks.forEach(this::avoid);
        return marks;
    }

    private @Nullable Place best(Note note) {
        Box size = Outlines.box(note.text(), new Point(0, 0));
        Place best = null;
        for (double gap : GAPS) {
            for (int i = 0; i < note.anchors().size(); i++) {
                for (int side = 0; side < SIDES; side++) {
                    double angle = 2 * Math.PI * side / SIDES;
                    double turn = (1 - Math.cos(angle - note.leaning().angle())) / 2;
                    double cost = gap + LATER_ANCHOR * i + WRONG_SIDE * turn;
                    Point anchor = note.anchors().get(i);
                    Box box = beside(anchor, angle, gap, size);
                    if ((best == null || cost < best.cost) && isFree(box)) {
                        cost += clutter(box, anchor);
                        best = best == null || cost < best.cost ? new Place(box, anchor, gap, cost) : best;
                    }
                }
            }
        }
        return best;
    }

    /** Straight above the anchor the text is centred; further round, its near edge or corner faces the anchor. */
    private static Box beside(Point anchor, double angle, double gap, Box size) {
        Point way = Point.polar(1, angle);
        Point edge = size.nearest(new Point(way.x() * size.width() * 0.75, way.y() * size.height() * 0.75));
        return Box.around(anchor.plus(way.times(gap)).plus(edge), size.width(), size.height());
    }

    private boolean isFree(Box box) {
        return page.holds(box) && taken.stream().noneMatch(box::overlaps);
    }

    private double clutter(Box box, Point anchor) {
        Point near = box.nearest(anchor);
        // Lines that meet at the anchor do not stand between it and its label.
        Point start = anchor.towards(near, Math.min(1, 1.5 / anchor.distance(near)));
        Box padded = box.grown(1, 0.5);
        double cost = dots.stream().anyMatch(box::overlaps) ? ON_A_DOT : 0;
        cost += anchor.distance(near) > LEADER_FROM && taken.stream().anyMatch(label -> label.isCrossedBy(anchor, near))
                ? ON_A_DOT
                : 0;
        boolean covers = false;
        boolean cutOff = false;
        for (Segment segment : segments) {
            covers |= padded.isCrossedBy(segment.from, segment.to);
            cutOff |= straddles(start, near, segment.from, segment.to)
                    && straddles(segment.from, segment.to, start, near);
        }
        return cost + (covers ? ON_A_LINE : 0) + (cutOff ? OVER_A_LINE : 0);
    }

    /** Whether c and d lie on opposite sides of the line through a and b. */
    private static boolean straddles(Point a, Point b, Point c, Point d) {
        return b.minus(a).cross(c.minus(a)) * b.minus(a).cross(d.minus(a)) < 0;
    }
}
