/** What a game and whatever runs it have in common, with a window or without: keys, input and the fixed step. */
@NullMarked
package dev.kiln.runtime.play;

import org.jspecify.annotations.NullMarked;
