package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.entity.EntityRegistry;
import dev.kiln.runtime.internal.entity.EntityType;
import java.util.ArrayList;
import java.util.List;

/** An entity as its attacks see it: its plays, and the actions that it has yet to finish. Every entity of a battle is one. */
abstract class Caster extends Entity {
    final CardPlayHistory log = new CardPlayHistory();

    /** Oldest first. */
    final List<RunningAction> waiting = new ArrayList<>();

    Caster(EntityContext context, EntityRegistry registry, EntityType type, long handle, int team) {
        super(context, registry, type, handle, team);
    }

    static Caster of(Entity entity) {
        return (Caster) entity;
    }

    @Override
    protected boolean hasActionsLeft() {
        return !waiting.isEmpty();
    }

    /** Keeps it acting on a play until that is {@linkplain #releaseActing released}, if it still is; returns whether it was. */
    abstract boolean holdActing(int play);

    abstract void releaseActing(int play);
}
