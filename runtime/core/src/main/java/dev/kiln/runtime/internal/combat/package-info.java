/**
 * Cards, chords, actions and projectiles, on top of the entities. Lengths are in tiles unless a name says otherwise.
 *
 * <p>A play resolves its cards into a {@link Chord}, and each of its actions into an {@link Attack}. Both are immutable and
 * shared, so a projectile holds a reference and only the few words that change. A {@link Delivery} performs an attack, and
 * {@link AttackHits} settles every hit, however it is delivered. Only {@link CombatSubsystem} knows all the parts.
 */
@NullMarked
package dev.kiln.runtime.internal.combat;

import org.jspecify.annotations.NullMarked;
