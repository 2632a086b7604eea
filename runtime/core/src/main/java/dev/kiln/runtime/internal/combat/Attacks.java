package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.Bullet;
import dev.kiln.runtime.internal.Riders;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Frames;
import dev.kiln.runtime.internal.store.Handles;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes attacks. An attack is one action as one play makes it: a block of the world's frames that holds its
 * {@linkplain Slot state} and its {@linkplain Stat fields}. Each projectile carries a copy as its rider. A cast is a block
 * of the same shape with no action yet, from which each action of a list starts.
 */
final class Attacks {
    private static final int FIRST_EFFECT = Slot.STATS + Stat.ALL.size();

    /** An encounter with one unit: its handle, the ticks after those of its last touch and last nearness, and the tick of its next hit. */
    static final int TOUCHED = 2, NEARED = 3, NEXT_HIT = 4;

    private static final int ENCOUNTER_WORDS = 5;

    /** Accepts the enemies that an attack has not hit and does not spare. */
    static final Crowd.Filter FRESH_ENEMY = (unit, attack) -> unit.combat.attacks.isFreshEnemy((int) attack, unit);

    private final Combat combat;
    private final Frames frames;
    private final Stats stats;

    Attacks(Combat combat) {
        this.combat = combat;
        frames = combat.stage.frames;
        stats = new Stats(frames);
    }

    /** A bullet's attack, or 0 if no card fired it. */
    int of(Bullet bullet) {
        return isAttack(bullet.rider()) ? bullet.rider() : 0;
    }

    boolean isAttack(int rider) {
        return frames.size(rider) >= FIRST_EFFECT && frames.getReference(rider + Slot.TEAM) instanceof ActionType;
    }

    /** A cast for a chord, with its effects in order of id, each numbered by its card's place. The caller frees it. */
    int cast(Fighter caster, List<CardType> chord) {
        int cast = blank(caster, chord.size() - 1);
        for (int place = 1; place < chord.size(); place++) {
            CardType card = chord.get(place);
            ActionType effect = card == chord.get(0) ? card.duplicateChord() : card.chord();
            if (effect != null) {
                int at = effects(cast);
                for (; at > 0 && effect(cast, at - 1).id().compareTo(effect.id()) > 0; at--) {
                    setEffect(cast, at, effect(cast, at - 1), effectNumber(cast, at - 1));
                }
                setEffect(cast, at, effect, place);
                set(cast, Slot.EFFECTS, effects(cast) + 1);
            }
        }
        return cast;
    }

    /** A cast for the follow-ups of an attack, from where that now is. The caller frees it. */
    int followUp(Fighter caster, int attack) {
        int cast = blank(caster, 0);
        float heading = number(attack, Slot.HEADING);
        set(cast, Slot.FOLLOWS, 1);
        set(cast, Slot.SPELLS, whole(attack, Slot.SPELLS));
        set(cast, Slot.SOURCE_X, number(attack, Slot.X));
        set(cast, Slot.SOURCE_Y, number(attack, Slot.Y));
        set(cast, Slot.SOURCE_HEADING, heading);
        setHandle(cast, Slot.SOURCE, handle(attack, Slot.BULLET));
        set(cast, Slot.AIM_X, number(attack, Slot.X) + Angles.angleToVecX(heading));
        set(cast, Slot.AIM_Y, number(attack, Slot.Y) + Angles.angleToVecY(heading));
        return cast;
    }

    private int blank(Fighter caster, int effects) {
        int cast = frames.allocate(FIRST_EFFECT + effects);
        setCaster(cast, caster);
        return cast;
    }

    /** Makes a copy of a cast into an attack: the action's fields, as the chord changes those that apply and are not locked. */
    void prepare(Fighter caster, int attack, ActionType action) {
        frames.setReference(attack + Slot.TEAM, action);
        for (int i = 0; i < Stat.ALL.size(); i++) {
            frames.setFloat(attack + Slot.STATS + i, Stat.ALL.get(i).initial);
        }
        action.prepare(caster, stats.at(attack + Slot.STATS));
        Chord chord = combat.chord;
        chord.gather(caster, attack);
        long chorded = 0;
        int written = form(attack);
        float size = number(attack, Stat.SIZE);
        for (long open = chord.touched & ~action.locks; open != 0; open &= open - 1) {
            Stat stat = Stat.ALL.get(Long.numberOfTrailingZeros(open));
            if (stat.appliesTo(form(attack))) {
                float base = number(attack, stat);
                set(attack, stat, stat.limit(chord.apply(stat, stat == Stat.LENGTH && base == 0 ? size : base)));
                chorded |= stat.bit();
            }
        }
        frames.setLong(attack + Slot.CHORDED, chorded);
        if (form(attack) != written) {
            dropMisfits(attack);
        }
        if ((form(attack) & (Form.BULLET | Form.HITSCAN)) == 0) {
            setHandle(attack, Slot.SPARED, Handles.NONE);
        }
        for (int i = 0; i < effects(attack); i++) {
            setEffect(
                    attack,
                    i,
                    effect(attack, i),
                    Math.max(1, Ticks.of(effect(attack, i).interval(caster))));
        }
    }

    /** Puts back the defaults of the fields that do not apply to what a chord has made of an attack. */
    private void dropMisfits(int attack) {
        for (int i = 0; i < Stat.ALL.size(); i++) {
            Stat stat = Stat.ALL.get(i);
            if (!stat.appliesTo(form(attack))) {
                set(attack, stat, stat.initial);
            }
        }
    }

    int copy(int attack) {
        return frames.resized(attack, frames.size(attack));
    }

    ActionType action(int attack) {
        return (ActionType) Objects.requireNonNull(frames.getReference(attack + Slot.TEAM));
    }

    /** Null once the caster is long dead and forgotten. */
    @Nullable
    Fighter caster(int attack) {
        return combat.fighters.find(handle(attack, Slot.CASTER));
    }

    void setCaster(int attack, Fighter caster) {
        set(attack, Slot.TEAM, caster.team());
        setHandle(attack, Slot.CASTER, caster.handle());
    }

    int form(int attack) {
        return whole(attack, Stat.PROJECTILE);
    }

    /** Whether it never runs out of enemies to hit. */
    boolean pierces(int attack) {
        return has(attack, Stat.PIERCE) || has(attack, Stat.PHANTASMAL) || has(attack, Stat.TICK_DAMAGE);
    }

    /** Notes where its bullet was after a share of its latest step, and how it is moving. */
    void locate(int attack, Bullet bullet, float share) {
        boolean moving = bullet.velocityX() != 0 || bullet.velocityY() != 0;
        set(attack, Slot.X, combat.terrain.tileX(bullet.x() - bullet.stepX() * (1 - share)));
        set(attack, Slot.Y, combat.terrain.tileY(bullet.y() - bullet.stepY() * (1 - share)));
        set(
                attack,
                Slot.HEADING,
                moving ? Angles.vecToAngle(bullet.velocityX(), bullet.velocityY()) : bullet.facingAngle());
        set(attack, Slot.MOVING, moving ? 1 : 0);
        setHandle(attack, Slot.BULLET, bullet.handle());
    }

    /** Whether its chord changed a field. */
    boolean isChorded(int attack, Stat stat) {
        return (frames.getLong(attack + Slot.CHORDED) & stat.bit()) != 0;
    }

    int effects(int attack) {
        return whole(attack, Slot.EFFECTS);
    }

    ActionType effect(int attack, int index) {
        return (ActionType) Objects.requireNonNull(frames.getReference(attack + FIRST_EFFECT + index));
    }

    /** In a cast, the place of an effect's card in the chord. In an attack, the ticks between the effect's intervals. */
    int effectNumber(int attack, int index) {
        return frames.getInt(attack + FIRST_EFFECT + index);
    }

    private void setEffect(int attack, int index, ActionType effect, int number) {
        frames.setReference(attack + FIRST_EFFECT + index, effect);
        frames.setInt(attack + FIRST_EFFECT + index, number);
    }

    boolean isEnemy(int attack, Fighter unit) {
        return unit.team() != whole(attack, Slot.TEAM);
    }

    boolean isFreshEnemy(int attack, Fighter unit) {
        int met = findEncounter(attack, unit);
        return isEnemy(attack, unit)
                && unit.handle() != handle(attack, Slot.SPARED)
                && (met == 0 || frames.getInt(attack + met + TOUCHED) == 0);
    }

    /** The offset of a bullet's encounter with a unit, made if it is their first. That may move the bullet's attack. */
    int encounter(Bullet bullet, Fighter unit) {
        int attack = bullet.rider();
        int met = findEncounter(attack, unit);
        if (met == 0) {
            int count = whole(attack, Slot.ENCOUNTERS);
            met = FIRST_EFFECT + effects(attack) + count * ENCOUNTER_WORDS;
            if (met + ENCOUNTER_WORDS > frames.size(attack)) {
                attack = Riders.grow(bullet, Math.max(2, count) * ENCOUNTER_WORDS);
            }
            set(attack, Slot.ENCOUNTERS, count + 1);
            setHandle(attack, met, unit.handle());
            set(attack, met + TOUCHED, 0);
            set(attack, met + NEARED, 0);
        }
        return met;
    }

    private int findEncounter(int attack, Fighter unit) {
        for (int i = 0, met = FIRST_EFFECT + effects(attack);
                i < whole(attack, Slot.ENCOUNTERS);
                i++, met += ENCOUNTER_WORDS) {
            if (handle(attack, met) == unit.handle()) {
                return met;
            }
        }
        return 0;
    }

    float number(int attack, Stat stat) {
        return number(attack, Slot.STATS + stat.index());
    }

    int whole(int attack, Stat stat) {
        return (int) number(attack, stat);
    }

    boolean has(int attack, Stat stat) {
        return number(attack, stat) != 0;
    }

    void set(int attack, Stat stat, float value) {
        set(attack, Slot.STATS + stat.index(), value);
    }

    float number(int attack, int slot) {
        return frames.getFloat(attack + slot);
    }

    int whole(int attack, int slot) {
        return frames.getInt(attack + slot);
    }

    long handle(int attack, int slot) {
        return frames.getLong(attack + slot);
    }

    void set(int attack, int slot, float value) {
        frames.setFloat(attack + slot, value);
    }

    void set(int attack, int slot, int value) {
        frames.setInt(attack + slot, value);
    }

    void setHandle(int attack, int slot, long handle) {
        frames.setLong(attack + slot, handle);
    }
}
