package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.BulletType;
import dev.kiln.runtime.internal.PatternType;
import org.jspecify.annotations.Nullable;

/**
 * The base of each generated action of a card, and of each chord effect, which adds to actions. Its methods take the
 * caster; a {@code cast} is the address of what its follow-ups start from.
 */
public abstract class ActionType extends Sited {
    final long locks;

    /** Takes the {@linkplain Stat#mask mask} of the fields that chords cannot change. */
    protected ActionType(String id, String site, long locks) {
        super(id, site);
        this.locks = locks;
    }

    /** For an action: sets the fields that it gives. */
    protected void prepare(Fighter unit, Stats stats) {}

    /** For a chord effect: says how it changes fields. */
    protected void apply(Fighter unit, Chord chord) {}

    /** For a chord effect: the time between its own {@link #onInterval}s. */
    protected float interval(Fighter unit) {
        return 0;
    }

    /** What its projectiles of a shape wear. */
    protected @Nullable BulletType look(int shape) {
        return null;
    }

    protected @Nullable PatternType path(Fighter unit) {
        return null;
    }

    protected CardType spellcaster(Fighter unit) {
        return CardType.NONE;
    }

    /** Strikes each tile of its formation. */
    protected void tiles(Fighter unit, int attack) {}

    protected void inflicts(Fighter unit, long victim) {}

    protected void onHit(Fighter unit, int cast, long victim) {}

    protected void onEnd(Fighter unit, int cast) {}

    protected void onInterval(Fighter unit, int cast) {}
}
