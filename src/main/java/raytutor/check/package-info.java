/** Reading hand calculations, and judging them. */
@NullMarked
package raytutor.check;

import org.jspecify.annotations.NullMarked;
