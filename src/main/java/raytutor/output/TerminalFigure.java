package raytutor.output;

import java.util.List;
import java.util.function.IntBinaryOperator;
import raytutor.figure.Figure;
import raytutor.figure.Ink;
import raytutor.figure.Mark;
import raytutor.figure.Mark.Arrow;
import raytutor.figure.Mark.Dot;
import raytutor.figure.Mark.Label;
import raytutor.figure.Mark.Line;
import raytutor.figure.Mark.Raster;
import raytutor.figure.Mark.Stroke;
import raytutor.figure.Mark.Swatch;
import raytutor.figure.Point;
import raytutor.notation.PlainText;

/** A figure in braille dots and half blocks, with its labels as text. Tints are left out. */
public final class TerminalFigure {
    /** The points of a figure that one column shows at full size, at which its labels are about as large as letters. */
    public static final double COLUMN = 5;

    public static final double ROW = 2 * COLUMN;

    /** In dots. */
    private static final double BARB = 3.6;

    private static final double BARB_SPREAD = 0.6;
    private static final double DASH = 2;

    /** In columns: how far a label may move to get clear of a line, for each cell of it that it would hide. */
    private static final double WORTH_MOVING = 3.5;

    private final Cells cells;
    private final double dotsPerPoint;

    private TerminalFigure(Cells cells, double dotsPerPoint) {
        this.cells = cells;
        this.dotsPerPoint = dotsPerPoint;
    }

    /** At full size, or smaller if that is what fits. All the lines are equally wide. */
    public static List<String> lines(Figure figure, int columns, int rows, boolean colour) {
        double scale = Math.min(1, Math.min(columns * COLUMN / figure.width(), rows * ROW / figure.height()));
        Cells cells = new Cells(
                Math.min(columns, (int) Math.ceil(figure.width() * scale / COLUMN) + 1),
                Math.min(rows, (int) Math.ceil(figure.height() * scale / ROW)),
                colour);
        TerminalFigure drawing = new TerminalFigure(cells, scale * Cells.DOTS_ACROSS / COLUMN);
        figure.marks().forEach(drawing::draw);
        figure.all(Label.class).forEach(drawing::write);
        return cells.lines();
    }

    private void draw(Mark mark) {
        if (mark instanceof Line line) {
            path(line.points().stream().map(this::dots).toList(), line.ink(), line.stroke() == Stroke.DASHED);
        } else if (mark instanceof Arrow arrow) {
            Point from = dots(arrow.from());
            Point to = dots(arrow.to());
            double back = from.minus(to).angle();
            double barb = Math.min(BARB, from.distance(to));
            path(List.of(from, to, to.plus(Point.polar(barb, back + BARB_SPREAD))), arrow.ink(), false);
            path(List.of(to, to.plus(Point.polar(barb, back - BARB_SPREAD))), arrow.ink(), false);
        } else if (mark instanceof Dot dot) {
            Point at = cell(dot.at());
            cells.write(
                    (int) at.x(),
                    (int) at.y(),
                    dot.ink() == Ink.WRONG ? "✗" : dot.ink() == Ink.FAINT ? "○" : "●",
                    dot.ink());
        } else if (mark instanceof Swatch swatch) {
            Point corner = cell(swatch.corner());
            Point size = cell(new Point(swatch.width(), swatch.height()));
            // Whole rows, so that the sign between two swatches stands level with them.
            int top = 2 * (int) (corner.y() + size.y() / 2);
            fill(Math.round((float) corner.x()), top, Math.round((float) size.x()), 2, 1, 1, (x, y) -> swatch.rgb());
        } else if (mark instanceof Raster raster) {
            Point corner = cell(raster.corner());
            Point size = cell(new Point(raster.width(), raster.height()));
            fill(
                    Math.round((float) corner.x()),
                    Math.round((float) (2 * corner.y())),
                    Math.round((float) size.x()),
                    Math.round((float) (2 * size.y())),
                    raster.columns(),
                    raster.rows(),
                    raster.rgb());
        }
    }

    private Point dots(Point point) {
        return point.times(dotsPerPoint);
    }

    /** As a column and a row, with their fractions. The nudge is that of {@link #path}. */
    private Point cell(Point point) {
        return new Point(
                (dots(point).x() + 1e-6) / Cells.DOTS_ACROSS, (dots(point).y() + 1e-6) / Cells.DOTS_DOWN);
    }

    private void path(List<Point> points, Ink ink, boolean dashed) {
        double walked = 0;
        for (int i = 1; i < points.size(); i++) {
            Point from = points.get(i - 1);
            Point to = points.get(i);
            int steps = (int) Math.ceil(Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
            for (int step = 0; step <= steps; step++) {
                Point at = from.towards(to, steps == 0 ? 0 : (double) step / steps);
                if (!dashed || (walked + from.distance(at)) % (2 * DASH) < DASH / 2) {
                    // A level line that runs between two rows of dots must not waver from one to the other.
                    cells.dot((int) Math.floor(at.x() + 1e-6), (int) Math.floor(at.y() + 1e-6), ink);
                }
            }
            walked += from.distance(to);
        }
    }

    /** Each half block takes the colour of the image's pixel under its middle. */
    private void fill(int left, int top, int width, int height, int columns, int rows, IntBinaryOperator rgb) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int colour = rgb.applyAsInt((int) ((x + 0.5) * columns / width), (int) ((y + 0.5) * rows / height));
                cells.pixel(left + x, top + y, colour);
            }
        }
    }

    /** Letters keep to a grid, so a label takes the free cells that are nearest to its place and to what it names. */
    private void write(Label label) {
        String text = Lines.harmless(PlainText.write(label.text()));
        int width = Lines.width(text);
        Point wanted = cell(label.at());
        Point about = cell(label.about());
        int bestColumn = -1;
        int bestRow = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int row = 0; row < cells.rows(); row++) {
            for (int column = 0; column + width <= cells.columns(); column++) {
                double moved = Math.hypot(column + width / 2.0 - wanted.x(), 2 * (row + 0.5 - wanted.y()));
                double aside = Math.max(0, Math.max(column - about.x(), about.x() - column - width));
                double cost = 0.5 * moved + Math.hypot(aside, 2 * (row + 0.5 - about.y()));
                if (cost < least && (cost += hidden(column, row, width)) < least) {
                    least = cost;
                    bestColumn = column;
                    bestRow = row;
                }
            }
        }
        if (bestRow >= 0) {
            cells.write(bestColumn, bestRow, text, label.ink());
        }
    }

    /** What it costs to write here. A label may not touch another, or a dot. */
    private double hidden(int column, int row, int width) {
        double cost = 0;
        for (int at = column - 1; at <= column + width; at++) {
            if (cells.hasLetter(at, row)) {
                return Double.POSITIVE_INFINITY;
            }
            cost += !cells.isDrawnOn(at, row) ? 0 : at >= column && at < column + width ? WORTH_MOVING : 0.3;
        }
        return cost;
    }
}
