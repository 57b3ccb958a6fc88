/** The commands, and their wiring. */
@NullMarked
package raytutor.cli;

import org.jspecify.annotations.NullMarked;
