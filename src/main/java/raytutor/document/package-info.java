/** Solutions and reports as structure, labelled by meaning. */
@NullMarked
package raytutor.document;

import org.jspecify.annotations.NullMarked;
