/** The conversation on a terminal: reading, completion, colour. */
@NullMarked
package raytutor.repl;

import org.jspecify.annotations.NullMarked;
