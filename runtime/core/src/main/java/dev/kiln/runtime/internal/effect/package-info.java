/** What content does to the stage as a whole: its pace, its camera and its debug marks. Only for generated code. */
@NullMarked
package dev.kiln.runtime.internal.effect;

import org.jspecify.annotations.NullMarked;
