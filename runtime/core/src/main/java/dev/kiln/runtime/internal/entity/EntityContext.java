package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.body.Debris;
import dev.kiln.runtime.internal.script.RunningWorld;

/** What all the entities of one world share, apart from each other. */
public final class EntityContext {
    public final RunningWorld stage;
    public final Terrain terrain;
    public final ScriptInvoker invoker;
    public final BattleListenerNotifier events;
    public final DistanceFields distances;
    final PathFinder paths;
    public final Debris debris = new Debris();

    /** The statuses that all entities bear together. */
    int statuses;

    /** No entity has walked in the current tick, unless this is that tick. It only saves time, and is not state. */
    int latestWalk = -1;

    /** Goes up as each tick ends, and never starts again. It serves drawing alone. */
    int endedTicks;

    /** The cards in all their decks. */
    public int cards;

    public EntityContext(RunningWorld stage) {
        this.stage = stage;
        terrain = new Terrain(stage);
        distances = new DistanceFields(stage, terrain);
        paths = new PathFinder(terrain, distances);
        invoker = new ScriptInvoker(stage.guard);
        events = new BattleListenerNotifier(stage.guard);
    }

    /** Whether any entity bears a status. */
    public boolean hasStatuses() {
        return statuses > 0;
    }
}
