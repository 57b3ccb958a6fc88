/** A document as terminal text, Markdown, LaTeX, HTML or PDF; results as JSON or CSV. */
@NullMarked
package raytutor.output;

import org.jspecify.annotations.NullMarked;
