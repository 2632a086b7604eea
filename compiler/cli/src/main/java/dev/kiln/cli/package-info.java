/** The {@code kiln} command: a class for each subcommand. */
@NullMarked
package dev.kiln.cli;

import org.jspecify.annotations.NullMarked;
