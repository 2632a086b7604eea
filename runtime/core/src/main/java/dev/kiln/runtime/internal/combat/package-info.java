/**
 * Units, cards and their projectiles, as generated code calls them. No part of the API. Lengths are in tiles unless a
 * name says world units.
 */
@NullMarked
package dev.kiln.runtime.internal.combat;

import org.jspecify.annotations.NullMarked;
