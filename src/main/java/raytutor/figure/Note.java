package raytutor.figure;

import java.util.List;
import raytutor.notation.Notation;

/**
 * A label that has yet to find its place.
 *
 * @param anchors the places on the page that it may stand beside, the best first
 * @param leaning the side of them that it would rather be on
 */
record Note(Notation text, List<Point> anchors, Point leaning, Ink ink) {}
