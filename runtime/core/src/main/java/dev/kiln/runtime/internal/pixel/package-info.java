/** Makes pictures pixel by pixel, the same way at build time and in a running game. It is no part of the API. */
@NullMarked
package dev.kiln.runtime.internal.pixel;

import org.jspecify.annotations.NullMarked;
