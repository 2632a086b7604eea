/** The fourth phase: folds constants, and works out what each value depends on and so where it can be kept. */
@NullMarked
package dev.kiln.compiler.plan;

import org.jspecify.annotations.NullMarked;
