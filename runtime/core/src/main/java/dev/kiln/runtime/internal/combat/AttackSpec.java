package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.entity.RepeatTimer;
import dev.kiln.runtime.internal.math.Ticks;
import org.jspecify.annotations.Nullable;

/** The groups of an attack's values, each read by one part of combat. Times are in seconds, and angles in degrees. */
final class AttackSpec {
    private AttackSpec() {}

    /** When it is performed and how often, and how its caster then moves. */
    record Timing(
            float delay,
            int repeat,
            float repeatDelay,
            int count,
            int spawn,
            float spawnDelay,
            int limit,
            boolean actsUntilEnd,
            float moves,
            float movesLeft) {
        static Timing of(ActionValues v) {
            return new Timing(
                    v.number(ActionField.DELAY),
                    v.whole(ActionField.REPEAT),
                    v.number(ActionField.REPEAT_DELAY),
                    v.whole(ActionField.COUNT),
                    v.whole(ActionField.SPAWN),
                    v.number(ActionField.SPAWN_DELAY),
                    v.whole(ActionField.LIMIT),
                    v.has(ActionField.ACTS_UNTIL_END),
                    v.number(ActionField.MOVES),
                    v.number(ActionField.MOVES_LEFT));
        }
    }

    /** Where it starts and which way it heads. The x of a point to start at is NaN if it has none. */
    record Aim(
            int mode,
            int target,
            float atX,
            float atY,
            float offset,
            float offsetLeft,
            float angle,
            float jitter,
            float spreadArc,
            int formation) {
        static Aim of(ActionValues v) {
            return new Aim(
                    v.whole(ActionField.AIM),
                    v.whole(ActionField.TARGET),
                    v.isGiven(ActionField.AT) ? v.number(ActionField.AT) : Float.NaN,
                    v.number(ActionField.AT_Y),
                    v.number(ActionField.OFFSET),
                    v.number(ActionField.OFFSET_LEFT),
                    v.number(ActionField.ANGLE),
                    v.number(ActionField.JITTER),
                    v.number(ActionField.SPREAD_ARC),
                    v.whole(ActionField.FORMATION));
        }
    }

    /** Whom it hits, and what a hit does. */
    record Hit(
            int affects,
            int targets,
            boolean pierces,
            float damage,
            int damageType,
            float knockback,
            int pushFrom,
            int blast,
            float healing,
            boolean explodes,
            float blastRadius) {
        static Hit of(ActionValues v) {
            return new Hit(
                    affects(v),
                    v.whole(ActionField.TARGETS),
                    v.has(ActionField.PIERCE),
                    v.number(ActionField.DAMAGE),
                    v.whole(ActionField.DAMAGE_TYPE),
                    v.number(ActionField.KNOCKBACK),
                    v.whole(ActionField.PUSH_FROM),
                    v.whole(ActionField.BLAST),
                    v.number(ActionField.HEAL_ON_HIT),
                    v.has(ActionField.BOMB),
                    v.number(ActionField.BLAST_RADIUS));
        }

        static int affects(ActionValues v) {
            if (v.whole(ActionField.AFFECTS) != ActionFieldConstants.Affects.USUAL) {
                return v.whole(ActionField.AFFECTS);
            }
            return v.whole(ActionField.TARGET) == ActionFieldConstants.Pick.ALLY
                            && v.whole(ActionField.AIM) != ActionFieldConstants.Aim.TARGET
                    ? ActionFieldConstants.Affects.ALLIES
                    : ActionFieldConstants.Affects.ENEMIES;
        }

        /** The layers of the teams that it affects, when one team casts it. */
        int layers(int team) {
            return (affects == ActionFieldConstants.Affects.ALLIES ? 0 : Target.enemyLayers(team))
                    | (affects == ActionFieldConstants.Affects.ENEMIES ? 0 : Target.teamLayer(team));
        }

        boolean isExplosive() {
            return damageType == ActionFieldConstants.DamageType.EXPLOSIVE;
        }
    }

    /** How it steers for a unit. It does so from one age up to another, in ticks; a turn of 0 degrees a tick is at once. */
    record Homing(int from, int until, float turn, boolean staysOnTarget) {
        static @Nullable Homing of(ActionValues v) {
            int from = Ticks.of(v.number(ActionField.HOMING_DELAY));
            return !v.has(ActionField.HOMING_TIME)
                    ? null
                    : new Homing(
                            from,
                            RepeatTimer.later(from, Ticks.of(v.number(ActionField.HOMING_TIME))),
                            v.number(ActionField.TURN_RATE) * Ticks.DT,
                            v.has(ActionField.STAYS_ON_TARGET));
        }
    }

    /** What it does to opposing projectiles, and they to it. A guard that {@code blocks} 0 never wears out. */
    record Clash(int priority, boolean guards, boolean reflects, boolean clears, int blocks, boolean unblockable) {
        static Clash of(ActionValues v) {
            boolean guards = v.has(ActionField.SHIELD)
                    || v.has(ActionField.REFLECT)
                    || v.has(ActionField.CLEARS)
                    || v.has(ActionField.BLOCKS);
            return new Clash(
                    v.whole(ActionField.PRIORITY),
                    guards,
                    v.has(ActionField.REFLECT),
                    v.has(ActionField.CLEARS),
                    v.whole(ActionField.BLOCKS),
                    v.has(ActionField.UNBLOCKABLE));
        }
    }
}
