/** Formulas laid out for reading, under one set of bracket rules. */
@NullMarked
package raytutor.notation;

import org.jspecify.annotations.NullMarked;
