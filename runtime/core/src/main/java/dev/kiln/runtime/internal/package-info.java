/** The simulation that generated code extends and calls. Not for games: it may change in any release, and generated classes need the runtime of their own version. Games use {@link dev.kiln.runtime.World}. */
@NullMarked
package dev.kiln.runtime.internal;

import org.jspecify.annotations.NullMarked;
