/** Geometry as shapes to draw. */
@NullMarked
package raytutor.figure;

import org.jspecify.annotations.NullMarked;
