package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.content.Status;

/** The base of every generated status. Its methods take its bearer, and the handle of the unit that inflicted it. */
public abstract class StatusType extends Sited implements Status {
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

    protected float duration(Fighter unit, long caster) {
        return Float.POSITIVE_INFINITY;
    }

    protected float maxDuration(Fighter unit, long caster) {
        return Float.POSITIVE_INFINITY;
    }

    protected float interval(Fighter unit, long caster) {
        return 1;
    }

    protected float damage(Fighter unit, long caster) {
        return 0;
    }

    protected int stacking(Fighter unit, long caster) {
        return Stacking.REFRESH;
    }

    protected float speedFactor(Fighter unit, long caster) {
        return 1;
    }

    protected float damageFactor(Fighter unit, long caster) {
        return 1;
    }

    protected float takenFactor(Fighter unit, long caster) {
        return 1;
    }

    protected boolean silences(Fighter unit, long caster) {
        return false;
    }

    protected boolean roots(Fighter unit, long caster) {
        return false;
    }

    protected boolean stuns(Fighter unit, long caster) {
        return false;
    }

    protected void onStart(Fighter unit, long caster) {}

    protected void onTick(Fighter unit, long caster) {}

    protected void onEnd(Fighter unit, long caster) {}
}
