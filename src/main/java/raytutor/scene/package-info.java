/** Scene files, and the pictures that a scene's topic gives when it is solved for every pixel. */
@NullMarked
package raytutor.scene;

import org.jspecify.annotations.NullMarked;
