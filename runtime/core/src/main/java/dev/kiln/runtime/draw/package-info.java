/** What a world draws, in a form that any renderer can take: pictures, looks and a list of instances. */
@NullMarked
package dev.kiln.runtime.draw;

import org.jspecify.annotations.NullMarked;
