/** The second phase: gives definitions their ids, follows references, and expands includes. */
@NullMarked
package dev.kiln.compiler.link;

import org.jspecify.annotations.NullMarked;
