/** Describes the vocabulary to editors and to people. */
@NullMarked
package dev.kiln.compiler.describe;

import org.jspecify.annotations.NullMarked;
