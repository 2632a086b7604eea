/** What a world tells the game. */
@NullMarked
package dev.kiln.runtime.event;

import org.jspecify.annotations.NullMarked;
