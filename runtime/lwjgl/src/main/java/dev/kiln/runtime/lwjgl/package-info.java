/** Plays a game in a window, and draws draw lists with OpenGL 3.3. */
@NullMarked
package dev.kiln.runtime.lwjgl;

import org.jspecify.annotations.NullMarked;
