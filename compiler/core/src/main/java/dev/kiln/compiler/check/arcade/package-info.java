/**
 * Checks XML sprites and games. The schema has already reported what is missing or misplaced, so that is passed over in
 * silence here.
 */
@NullMarked
package dev.kiln.compiler.check.arcade;

import org.jspecify.annotations.NullMarked;
