/** The types of the constants that Kiln generates for content. Only generated code implements them. */
@NullMarked
package dev.kiln.runtime.content;

import org.jspecify.annotations.NullMarked;
