/** The journal of answers, and what follows from it: mastery, and what is due. */
@NullMarked
package raytutor.progress;

import org.jspecify.annotations.NullMarked;
