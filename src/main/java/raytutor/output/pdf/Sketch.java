package raytutor.output.pdf;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import raytutor.figure.Figure;
import raytutor.figure.Ink;
import raytutor.figure.Mark;
import raytutor.figure.Mark.Area;
import raytutor.figure.Mark.Arrow;
import raytutor.figure.Mark.Dot;
import raytutor.figure.Mark.Label;
import raytutor.figure.Mark.Raster;
import raytutor.figure.Mark.Stroke;
import raytutor.figure.Mark.Swatch;
import raytutor.figure.Point;

/** Draws a figure. */
final class Sketch {
    private static final int SIDES_OF_A_DOT = 20;

    private Sketch() {}

    static Box of(Figure figure) {
        return new Box(
                figure.width(),
                0,
                figure.height(),
                (canvas, x, y) -> canvas.scaled(x, y, 1, 1, (moved, left, top) -> {
                    for (Mark mark : figure.marks()) {
                        draw(moved, mark);
                    }
                }));
    }

    private static void draw(Canvas canvas, Mark mark) throws IOException {
        if (mark instanceof Mark.Line line) {
            float[] dashes = line.stroke() == Stroke.DASHED ? new float[] {(float) Stroke.DASH} : new float[0];
            canvas.stroke(line.points(), line.stroke().width(), line.ink().rgb(), dashes);
        } else if (mark instanceof Arrow arrow) {
            draw(canvas, arrow.shaft());
            canvas.fill(arrow.head(), arrow.ink().rgb(), 1);
        } else if (mark instanceof Area area) {
            canvas.fill(area.corners(), area.ink().rgb(), Area.OPACITY);
        } else if (mark instanceof Dot dot) {
            List<Point> rim = IntStream.range(0, SIDES_OF_A_DOT)
                    .mapToObj(i -> dot.at().plus(Point.polar(Dot.RADIUS, 2 * Math.PI * i / SIDES_OF_A_DOT)))
                    .toList();
            canvas.fill(rim, dot.ink().rgb(), 1);
        } else if (mark instanceof Label label) {
            // These faces look a tenth larger than the usual book face, for which the labels were placed.
            Box text = new Maths(new Type(
                            Face.ROMAN, 0.92 * Label.FONT_SIZE, label.ink().rgb()))
                    .set(label.text());
            text.draw(
                    canvas,
                    label.baseline().x() - text.width() / 2,
                    label.baseline().y());
        } else if (mark instanceof Swatch swatch) {
            List<Point> corners =
                    Canvas.rectangle(swatch.corner().x(), swatch.corner().y(), swatch.width(), swatch.height());
            canvas.fill(corners, swatch.rgb(), 1);
            canvas.stroke(corners, Stroke.THIN.width(), Ink.FAINT.rgb());
        } else {
            Raster raster = (Raster) mark;
            canvas.image(raster.image(), raster.corner(), raster.width(), raster.height());
        }
    }
}
