/** Checked content: typed, immutable, and free of the syntax that it was written in. */
@NullMarked
package dev.kiln.compiler.model;

import org.jspecify.annotations.NullMarked;
