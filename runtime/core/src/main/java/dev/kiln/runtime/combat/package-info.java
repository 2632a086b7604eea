/** What a game sees of a battle: its units, and what happens to them. */
@NullMarked
package dev.kiln.runtime.combat;

import org.jspecify.annotations.NullMarked;
