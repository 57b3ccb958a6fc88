/** The tutor's conversation: a line in, blocks of a document out. No terminal. */
@NullMarked
package raytutor.session;

import org.jspecify.annotations.NullMarked;
