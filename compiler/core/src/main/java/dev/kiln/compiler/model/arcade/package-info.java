/** Checked XML sprites and games. A value is constant unless it depends on a random draw or on the size of a number. */
@NullMarked
package dev.kiln.compiler.model.arcade;

import org.jspecify.annotations.NullMarked;
