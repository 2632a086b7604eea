/** What compiled XML games run on. Only generated code calls it, and it may change in any release. */
@NullMarked
package dev.kiln.runtime.internal.arcade;

import org.jspecify.annotations.NullMarked;
