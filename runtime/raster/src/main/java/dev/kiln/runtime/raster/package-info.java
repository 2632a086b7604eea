/** Draws draw lists to images in plain Java, with no display and no OpenGL. */
@NullMarked
package dev.kiln.runtime.raster;

import org.jspecify.annotations.NullMarked;
