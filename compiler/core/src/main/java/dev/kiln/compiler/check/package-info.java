/** The third phase: turns what was read into the typed model, and reports every mistake on the way. */
@NullMarked
package dev.kiln.compiler.check;

import org.jspecify.annotations.NullMarked;
