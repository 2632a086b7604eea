/** The first phase: finds content files, and reads them into trees whose every node has a place. */
@NullMarked
package dev.kiln.compiler.read;

import org.jspecify.annotations.NullMarked;
