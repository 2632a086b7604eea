/** The last phase: writes the model as Java sources and baked assets, with the same bytes on every machine. */
@NullMarked
package dev.kiln.compiler.emit;

import org.jspecify.annotations.NullMarked;
