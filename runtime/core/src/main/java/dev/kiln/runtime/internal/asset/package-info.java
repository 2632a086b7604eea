/** Reads and writes the files that lie beside generated classes. It is no part of the API. */
@NullMarked
package dev.kiln.runtime.internal.asset;

import org.jspecify.annotations.NullMarked;
