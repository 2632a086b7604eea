/** The pixels of destructible bodies: which are left, which a bullet meets, and how they look. Only for the runtime and the compiler. */
@NullMarked
package dev.kiln.runtime.internal.body;

import org.jspecify.annotations.NullMarked;
