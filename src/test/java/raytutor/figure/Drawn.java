package raytutor.figure;

import java.util.List;
import raytutor.figure.Mark.Arrow;
import raytutor.figure.Mark.Dot;
import raytutor.figure.Mark.Label;
import raytutor.figure.Mark.Line;
import raytutor.figure.Mark.Stroke;
import raytutor.language.Language;
import raytutor.notation.PlainText;

/** Reads a figure back, as someone with a ruler would. */
record Drawn(Figure figure) {
    static final Figures FIGURES = new Figures(Language.EN, 3);

    List<String> labels() {
        return figure.all(Label.class).stream()
                .map(label -> PlainText.write(label.text()))
                .toList();
    }

    /** What the first label of these words names. */
    Point at(String words) {
        if (!labels().contains(words)) {
            throw new AssertionError(words + " is not among " + labels());
        }
        return figure.all(Label.class).get(labels().indexOf(words)).about();
    }

    double between(String one, String other) {
        return at(one).distance(at(other));
    }

    /** In degrees, at the first of the three. */
    double angle(Point corner, Point one, Point other) {
        double turn = one.minus(corner).angle() - other.minus(corner).angle();
        return Math.toDegrees(Math.acos(Math.cos(turn)));
    }

    List<Point> outline() {
        return figure.all(Line.class).stream()
                .filter(line -> line.ink() == Ink.SHAPE && line.stroke() == Stroke.SOLID)
                .findFirst()
                .orElseThrow()
                .points();
    }

    List<Dot> dots(Ink ink) {
        return figure.all(Dot.class).stream().filter(dot -> dot.ink() == ink).toList();
    }

    List<Arrow> arrows(Ink ink) {
        return figure.all(Arrow.class).stream()
                .filter(arrow -> arrow.ink() == ink)
                .toList();
    }
}
