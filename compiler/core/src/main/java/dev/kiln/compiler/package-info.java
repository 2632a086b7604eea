/** The compiler's front door: content roots in; diagnostics, Java sources and baked assets out. */
@NullMarked
package dev.kiln.compiler;

import org.jspecify.annotations.NullMarked;
