package dev.kiln.runtime.internal.combat;

import org.jspecify.annotations.Nullable;

/** One way for an attack to reach whom it hits. */
interface Delivery {
    /** Derives in place the values that follow from this way, and returns what its projectiles are like, if it has any. */
    default @Nullable ProjectileSpec describe(ActionValues values) {
        return null;
    }

    /**
     * Performs a shot that has been aimed. One that fires several projectiles leaves the strike with the index of the last.
     *
     * @param shot which of the action's {@code count} it is
     */
    void perform(RunningAction action, AttackShot strike, int shot);

    /** A random turn of up to a strike's {@code jitter}, either way. */
    static float jitter(AttackShot strike) {
        float most = strike.attack().aim.jitter();
        return most == 0 || strike.caster == null ? 0 : most * (2 * strike.caster.random() - 1);
    }
}
