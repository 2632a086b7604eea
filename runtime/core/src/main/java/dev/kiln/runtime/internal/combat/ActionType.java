package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.SourceLocatedContent;
import dev.kiln.runtime.internal.pattern.PatternType;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The base of each generated action of a card, and of each chord effect, which adds to actions. Its methods take the caster, and
 * what its scripts know as {@code parent}, {@code shotIndex} and {@code victim}.
 */
public abstract class ActionType extends SourceLocatedContent {
    final Set<ActionField> locks = EnumSet.noneOf(ActionField.class);

    /** Takes the fields that chords cannot change. */
    protected ActionType(String id, String site, ActionField... locks) {
        super(id, site);
        Collections.addAll(this.locks, locks);
    }

    /** The card that an action is written in. */
    protected CardType card() {
        return CardType.NONE;
    }

    /** For an action: sets the fields that it gives. */
    protected void prepare(Entity unit, ActionParent parent, int shotIndex, long victim, ActionValues values) {}

    /** For a chord effect: says how it changes fields. */
    protected void apply(Entity unit, ActionParent parent, int shotIndex, ChordFieldChanges chord) {}

    /** For a chord effect: whether its changes differ from one action to another. */
    protected boolean readsParent() {
        return false;
    }

    /** For a chord effect or one of a card's own actions: whether its fields differ from shot to shot. */
    protected boolean readsShotIndex() {
        return false;
    }

    /** For a follow-up: whether it takes on its parent's statuses and modifiers. */
    protected boolean inherits() {
        return false;
    }

    /** What its projectiles of a shape wear. */
    protected @Nullable BulletType look(int shape) {
        return null;
    }

    protected @Nullable PatternType path(Entity unit, ActionParent parent, int shotIndex, long victim) {
        return null;
    }

    protected CardType spellcaster() {
        return CardType.NONE;
    }

    /** Adds each tile of its formation. */
    protected void tiles(Entity unit, ActionParent parent, int shotIndex, long victim, FormationTileList tiles) {}

    protected void inflicts(Entity unit, ActionParent parent, int shotIndex, long victim) {}

    protected void onSpawn(Entity unit, ActionParent parent, int shotIndex, long victim) {}

    protected void onHit(Entity unit, ActionParent parent, int shotIndex, long victim) {}

    protected void onWall(Entity unit, ActionParent parent, int shotIndex, long victim) {}

    protected void onInterval(Entity unit, ActionParent parent, int shotIndex, long victim) {}

    protected void onEnd(Entity unit, ActionParent parent, int shotIndex, long victim) {}
}
