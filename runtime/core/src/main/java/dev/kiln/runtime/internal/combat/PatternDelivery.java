package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.pattern.PatternType;

/** Spawns a pattern, each of whose bullets hits as the attack. */
record PatternDelivery(ProjectileSpawner spawner) implements Delivery {
    @Override
    public ProjectileSpec describe(ActionValues values) {
        return new ProjectileSpec(values, ProjectileSpec.Path.STRAIGHT, ProjectileSpec.AtWall.END, true);
    }

    @Override
    public void perform(RunningAction action, AttackShot strike, int shot) {
        ActionOrigin cast = action.cast;
        PatternType path = strike.attack()
                .action
                .path(cast.caster(), cast, cast.isFollowUp() ? cast.shotIndex : strike.shotIndex, cast.victim);
        if (path != null) {
            strike.heading += Delivery.jitter(strike);
            spawner.spawnPattern(strike, path);
        }
    }
}
