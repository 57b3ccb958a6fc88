/** Chapters, topics, exercises and variants, and solving them. */
@NullMarked
package raytutor.course;

import org.jspecify.annotations.NullMarked;
