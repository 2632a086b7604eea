/** The API that a game calls: make a {@link dev.kiln.runtime.World}, spawn compiled content in it, tick it and draw it. */
@NullMarked
package dev.kiln.runtime;

import org.jspecify.annotations.NullMarked;
