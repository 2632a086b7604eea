package dev.kiln.runtime.internal.combat;

import org.jspecify.annotations.Nullable;

/** One way for an attack to reach whom it hits. */
interface Delivery {
    /** Derives in place the values that follow from this way, and returns what its projectiles are like, if it has any. */
    default @Nullable ProjectileSpec describe(ActionValues values) {
        return null;
    }

    /**
     * Performs a shot that has been aimed. One that fires several projectiles leaves the shot with the index of the last.
     *
     * @param shot which of the action's {@code count} it is
     */
    void perform(RunningAction action, AttackShotPose shot, int number);

    /** A random turn of up to a shot's {@code jitter}, either way. */
    static float jitter(AttackShotPose shot) {
        float most = shot.attack().aim.jitter();
        return most == 0 || shot.caster == null ? 0 : most * (2 * shot.caster.random() - 1);
    }
}
