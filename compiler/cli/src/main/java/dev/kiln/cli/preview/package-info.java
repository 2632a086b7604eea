/** The window of {@code kiln preview}: it plays one definition, and compiles it again whenever one of its files is saved. */
@NullMarked
package dev.kiln.cli.preview;

import org.jspecify.annotations.NullMarked;
