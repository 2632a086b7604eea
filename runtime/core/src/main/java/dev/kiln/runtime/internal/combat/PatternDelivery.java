package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.pattern.PatternType;

/** Spawns a pattern, each of whose bullets hits as the attack. */
record PatternDelivery(ProjectileSpawner spawner) implements Delivery {
    @Override
    public ProjectileSpec describe(ActionValues values) {
        return new ProjectileSpec(values, ProjectileSpec.Path.STRAIGHT, ProjectileSpec.AtWall.END, true);
    }

    @Override
    public void perform(RunningAction action, AttackShotPose shot, int number) {
        ActionParent origin = action.origin;
        PatternType path = shot.attack()
                .action
                .path(origin.caster(), origin, origin.isFollowUp() ? origin.shotIndex : shot.shotIndex, origin.victim);
        if (path != null) {
            shot.heading += Delivery.jitter(shot);
            spawner.spawnPattern(shot, path);
        }
    }
}
