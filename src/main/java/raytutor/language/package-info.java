/** Words in English and Polish, and text files as people save them. */
@NullMarked
package raytutor.language;

import org.jspecify.annotations.NullMarked;
