package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.script.BulletAttachmentAccess;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.function.Consumer;

/** Counts the projectiles of a world, and lists those that need more than to fly. The lists are in spawn order, and follow from the bullets. */
final class ProjectileTracker {
    private static final int MAX_PROJECTILES = 1 << 18;

    /** Those whose velocity is set in each tick, and those that do something after each tick's hits. */
    private final HandleList steered = new HandleList(), watched = new HandleList();

    private final RunningWorld stage;
    private final ProjectileState state;
    private final ProjectileClashes clashes;
    private final Consumer<Chunk> keepingCasters = this::keepCastersReadable;
    private int live;

    ProjectileTracker(RunningWorld stage, ProjectileState state, ProjectileClashes clashes) {
        this.stage = stage;
        this.state = state;
        this.clashes = clashes;
    }

    /** Whether there is room for one more projectile of an attack. If not, that is reported. */
    boolean admits(Attack attack) {
        if (live >= MAX_PROJECTILES) {
            stage.guard.report(
                    attack.action.site(), "there are already 262,144 projectiles, so new ones are being dropped");
        }
        return live < MAX_PROJECTILES;
    }

    /** Takes charge of a projectile. */
    void track(Bullet bullet) {
        Attack attack = state.attack(bullet.attachment());
        ProjectileSpec spec = attack.projectile();
        live++;

        if (spec.isSteered()) {
            steered.insert(bullet.handle());
        }
        if (!attack.onInterval.isEmpty()
                || !attack.spells.isEmpty()
                || spec.path == ProjectileSpec.Path.SECTOR
                || ProjectileHits.breaksRocksOnItsWay(attack)) {
            watched.insert(bullet.handle());
        }
        clashes.track(bullet);
    }

    /** Hears of a bullet that has a copy of its pattern's block, or of its parent's. */
    void adopt(Bullet bullet) {
        int block = bullet.attachment();
        state.forgetEncounters(block);
        state.flag(block, ProjectileState.HOLDS | ProjectileState.SPENT, false);
        if (admits(state.attack(block))) {
            track(bullet);
        } else {
            BulletAttachmentAccess.drop(bullet);
        }
    }

    /** Hears that a bullet is ending, which may be before it was ever in its charge. */
    void release(Bullet bullet) {
        if (ProjectileClashTags.of(bullet) != ProjectileClashTags.NONE) {
            live--;
            clashes.release(bullet);
        }
    }

    /** Keeps the dead whose projectiles are still about, since a hit needs its caster. */
    void keepCastersReadable() {
        ProjectileClashTags.forEachChunk(stage.bullets.root, keepingCasters);
    }

    private void keepCastersReadable(Chunk chunk) {
        int[] tags = ProjectileClashTags.in(chunk);
        for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            Entity caster =
                    tags[i] == ProjectileClashTags.NONE ? null : state.caster(chunk.getInt(ColumnIds.ATTACHMENT, i));
            if (caster != null) {
                caster.keepReadable();
            }
        }
    }

    HandleList steered() {
        return pruned(steered);
    }

    HandleList watched() {
        return pruned(watched);
    }

    private HandleList pruned(HandleList list) {
        int kept = 0;
        for (int i = 0; i < list.size(); i++) {
            if (stage.bullets.isLive(list.get(i))) {
                list.set(kept++, list.get(i));
            }
        }
        list.truncate(kept);
        return list;
    }

    void clear() {
        live = 0;

        steered.clear();
        watched.clear();
        clashes.clear();
    }

    /** Makes the lists again from the bullets of a world that has been restored. */
    void rebuild() {
        HandleList all = new HandleList();
        stage.bullets.collectAttached(all);
        for (int i = 0, mark = stage.bullets.mark(); i < all.size(); i++, stage.bullets.release(mark)) {
            Bullet bullet = stage.bullets.at(all.get(i));
            if (state.isProjectile(bullet.attachment())) {
                track(bullet);
            }
        }
    }
}
