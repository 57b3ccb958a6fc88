package raytutor.course;

import raytutor.language.BadInput;
import raytutor.language.Text;

/** A fault in a course file, with its place. */
public final class CourseError extends BadInput {
    public CourseError(String file, int line, Text fault) {
        super(language -> file + (line > 0 ? ":" + line : "") + ": " + fault.in(language));
    }
}
