/** The sounds of compiled content, and where a world sends them. */
@NullMarked
package dev.kiln.runtime.sound;

import org.jspecify.annotations.NullMarked;
