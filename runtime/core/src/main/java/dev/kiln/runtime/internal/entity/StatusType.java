package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.content.Status;

/** The base of every generated status. Its methods take its bearer, the handle of the unit that inflicted it, and its stacks. */
public abstract class StatusType extends SourceLocatedContent implements Status {
    /** What a second dose does. */
    public static final class Stacking {
        public static final int REFRESH = 0, EXTEND = 1, STACK = 2;

        private Stacking() {}
    }

    private final String name;

    protected StatusType(String id, String site, String name) {
        super(id, site);
        this.name = name;
    }

    @Override
    public final String name() {
        return name;
    }

    protected float duration(Entity unit, long caster, int stacks) {
        return Float.POSITIVE_INFINITY;
    }

    protected float maxDuration(Entity unit, long caster, int stacks) {
        return Float.POSITIVE_INFINITY;
    }

    protected float interval(Entity unit, long caster, int stacks) {
        return 1;
    }

    protected float damage(Entity unit, long caster, int stacks) {
        return 0;
    }

    protected int stacking(Entity unit, long caster, int stacks) {
        return Stacking.REFRESH;
    }

    protected float speedFactor(Entity unit, long caster, int stacks) {
        return 1;
    }

    protected float damageFactor(Entity unit, long caster, int stacks) {
        return 1;
    }

    protected float takenFactor(Entity unit, long caster, int stacks) {
        return 1;
    }

    protected boolean silences(Entity unit, long caster, int stacks) {
        return false;
    }

    protected boolean roots(Entity unit, long caster, int stacks) {
        return false;
    }

    protected boolean stuns(Entity unit, long caster, int stacks) {
        return false;
    }

    protected void onStart(Entity unit, long caster, int stacks) {}

    protected void onTick(Entity unit, long caster, int stacks) {}

    protected void onEnd(Entity unit, long caster, int stacks) {}

    protected void onHit(Entity unit, long caster, int stacks, long attacker, float hitDamage) {}

    protected void onStatus(Entity unit, long caster, int stacks, StatusType status) {}

    /** 0 for a status that does not count stacks. */
    protected int maxStacks(Entity unit, long caster, int stacks) {
        return 0;
    }

    protected float speedBonus(Entity unit, long caster, int stacks) {
        return 0;
    }

    protected float moveAngle(Entity unit, long caster, int stacks) {
        return 0;
    }

    protected boolean untouchable() {
        return false;
    }

    protected boolean immuneTo(StatusType status) {
        return false;
    }
}
