/** Places in content files, and the messages that point at them. */
@NullMarked
package dev.kiln.compiler.diagnostic;

import org.jspecify.annotations.NullMarked;
