/** A game built as a user would build one. */
@NullMarked
package dev.kiln.sample;

import org.jspecify.annotations.NullMarked;
