/** Values, the formula tree, its parser and its walkers. */
@NullMarked
package raytutor.formula;

import org.jspecify.annotations.NullMarked;
