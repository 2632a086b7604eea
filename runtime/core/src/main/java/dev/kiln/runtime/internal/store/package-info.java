/** Where bullets lie and how they move in bulk: columns, chunks, pools and the shared loops. It knows nothing of keyframes or scripts. Not for games: it may change in any release. */
@NullMarked
package dev.kiln.runtime.internal.store;

import org.jspecify.annotations.NullMarked;
