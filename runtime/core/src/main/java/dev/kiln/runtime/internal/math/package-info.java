/** The functions of the script language, for generated code and the compiler's constant folder. Not for games: it may change in any release. Every function gives the same bits on every JVM, and a vector or colour result has one method a component. */
@NullMarked
package dev.kiln.runtime.internal.math;

import org.jspecify.annotations.NullMarked;
