package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.EntityRegistry;

/** What every unit of one battle is made with. */
public final class UnitDependencies {
    final EntityContext context;
    final EntityRegistry registry;
    final ActionScheduler actions;
    final ProjectileHits projectiles;

    UnitDependencies(
            EntityContext context, EntityRegistry registry, ActionScheduler actions, ProjectileHits projectiles) {
        this.context = context;
        this.registry = registry;
        this.actions = actions;
        this.projectiles = projectiles;
    }
}
