package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Collections;
import java.util.List;

/** Keeps the actions that have more to do later, each with its caster, and bounds how many there are. */
final class WaitingActions {
    private static final int MAX_WAITING = 1 << 16;
    private static final int MARK_COLOR = 0x50FF5040;

    private final ScriptGuard guard;
    private final ScratchPool<RunningAction> pool;
    private int count;

    WaitingActions(ScriptGuard guard, ActionParent.Launcher launcher) {
        this.guard = guard;
        pool = new ScratchPool<>(() -> new RunningAction(launcher));
    }

    /** An action to begin. It must then be kept or discarded. */
    RunningAction take() {
        return pool.take();
    }

    boolean isEmpty() {
        return count == 0;
    }

    void discard(RunningAction action) {
        pool.give(action);
    }

    void keep(RunningAction action) {
        if (count == MAX_WAITING) {
            guard.report(
                    action.attack().action.site(), "65,536 actions are already waiting, so new ones are being dropped");
            discard(action);
            return;
        }
        Caster caster = Caster.of(action.origin.caster());
        action.holds = action.attack().timing.actsUntilEnd() && caster.holdActing(action.origin.play);
        caster.waiting.add(action);
        caster.registry.turns.add(caster);
        count++;
    }

    /** Ends an action. It stays in its caster's list until that is {@linkplain #sweep swept}. */
    void finish(RunningAction action) {
        action.done = true;
        if (action.holds) {
            action.holds = false;
            Caster.of(action.origin.caster()).releaseActing(action.origin.play);
        }
    }

    void finishAll(Caster caster) {
        for (int i = 0; i < caster.waiting.size(); i++) {
            finish(caster.waiting.get(i));
        }
    }

    /** Forgets those of a caster's actions that are done. */
    void sweep(Caster caster) {
        List<RunningAction> waiting = caster.waiting;
        int kept = 0;
        for (int i = 0; i < waiting.size(); i++) {
            if (!waiting.get(i).done) {
                Collections.swap(waiting, kept++, i);
            }
        }
        while (waiting.size() > kept) {
            discard(waiting.remove(waiting.size() - 1));
            count--;
        }
    }

    void archive(SnapshotArchive archive, Caster caster) {
        for (int i = 0, size = archive.of(caster.waiting.size()); i < size; i++) {
            if (archive.isLoading()) {
                caster.waiting.add(take());
                count++;
            }
            caster.waiting.get(i).archive(archive, caster);
        }
    }

    /** Marks the tiles that a caster's targeted attacks are about to land on. */
    static void drawMarks(Caster caster, Terrain terrain, DrawList list) {
        for (int i = 0; i < caster.waiting.size(); i++) {
            RunningAction action = caster.waiting.get(i);
            if (action.landing && !action.done) {
                list.addRectangle(
                        terrain.worldX(action.column),
                        terrain.worldY(action.row),
                        Terrain.TILE,
                        Terrain.TILE,
                        MARK_COLOR);
            }
        }
    }
}
