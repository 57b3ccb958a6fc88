package raytutor.figure;

import java.util.List;
import raytutor.figure.Mark.Area;
import raytutor.figure.Mark.Arrow;
import raytutor.figure.Mark.Dot;
import raytutor.figure.Mark.Label;
import raytutor.figure.Mark.Line;
import raytutor.figure.Mark.Raster;
import raytutor.figure.Mark.Swatch;
import raytutor.notation.Notation;
import raytutor.notation.PlainText;

/** The room that marks take up on a page. */
final class Outlines {
    private static final double LINE_HEIGHT = 1.15 * Label.FONT_SIZE;

    private Outlines() {}

    /** A path along a line or an arrow; for any other mark, points that span it. */
    static List<Point> of(Mark mark) {
        if (mark instanceof Line line) {
            return line.points();
        } else if (mark instanceof Arrow arrow) {
            return List.of(
                    arrow.from(), arrow.to(), arrow.head().get(0), arrow.head().get(2), arrow.to());
        } else if (mark instanceof Area area) {
            return area.corners();
        } else if (mark instanceof Dot dot) {
            return corners(Box.around(dot.at(), 2 * Dot.RADIUS, 2 * Dot.RADIUS));
        } else if (mark instanceof Label label) {
            return corners(box(label.text(), label.at()));
        } else if (mark instanceof Swatch swatch) {
            return List.of(swatch.corner(), swatch.corner().plus(new Point(swatch.width(), swatch.height())));
        }
        Raster raster = (Raster) mark;
        return List.of(raster.corner(), raster.corner().plus(new Point(raster.width(), raster.height())));
    }

    private static List<Point> corners(Box box) {
        return List.of(box.min(), box.max());
    }

    /** Each format has its own font, so this allows for the widest of them, DejaVu Serif. */
    static Box box(Notation text, Point middle) {
        double ems =
                PlainText.write(text).codePoints().mapToDouble(Outlines::ems).sum();
        return Box.around(middle, ems * Label.FONT_SIZE, LINE_HEIGHT);
    }

    private static double ems(int letter) {
        if (Character.getType(letter) == Character.NON_SPACING_MARK) {
            return 0;
        } else if (" .,;|()_ijlftr".indexOf(letter) >= 0) {
            return 0.38;
        } else if ("mwMW".indexOf(letter) >= 0 || Character.isIdeographic(letter)) {
            return 1;
        }
        return Character.isUpperCase(letter) || Character.getType(letter) == Character.MATH_SYMBOL ? 0.82 : 0.63;
    }

    static Mark moved(Mark mark, Point step) {
        if (mark instanceof Line line) {
            return new Line(line.points().stream().map(step::plus).toList(), line.ink(), line.stroke());
        } else if (mark instanceof Arrow arrow) {
            return new Arrow(arrow.from().plus(step), arrow.to().plus(step), arrow.ink());
        } else if (mark instanceof Area area) {
            return new Area(area.corners().stream().map(step::plus).toList(), area.ink());
        } else if (mark instanceof Dot dot) {
            return new Dot(dot.at().plus(step), dot.ink());
        } else if (mark instanceof Label label) {
            return new Label(label.text(), label.at().plus(step), label.about().plus(step), label.ink());
        } else if (mark instanceof Swatch swatch) {
            return new Swatch(swatch.corner().plus(step), swatch.width(), swatch.height(), swatch.rgb());
        }
        Raster raster = (Raster) mark;
        return new Raster(
                raster.corner().plus(step),
                raster.width(),
                raster.height(),
                raster.columns(),
                raster.rows(),
                raster.rgb());
    }
}
