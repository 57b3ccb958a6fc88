package raytutor.figure;

/** Geometry as shapes to draw, and the words that stand in for it. */
public record Figure(String description) {}
