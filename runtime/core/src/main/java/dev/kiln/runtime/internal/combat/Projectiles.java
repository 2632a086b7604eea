package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.script.BulletAttachments;
import dev.kiln.runtime.internal.script.ScriptStage;
import dev.kiln.runtime.internal.state.HandleList;

/** The projectiles of a world, in lists by what each needs in a tick. All are in spawn order, and follow from the bullets. */
final class Projectiles {
    private static final int MAX_PROJECTILES = 1 << 18;

    /** Every projectile, dead ones among them. */
    final HandleList flying = new HandleList();

    /** Those whose velocity is set in each tick, and those that do something after each tick's hits. */
    private final HandleList steered = new HandleList(), watched = new HandleList();

    private final ScriptStage stage;
    private final ProjectileState state;
    private final ProjectileClashes clashes;
    private int live;

    Projectiles(ScriptStage stage, ProjectileState state, ProjectileClashes clashes) {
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
        flying.insert(bullet.handle());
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
            BulletAttachments.drop(bullet);
        }
    }

    /** Hears that a bullet is ending, which may be before it was ever in its charge. */
    void release(Bullet bullet) {
        if (flying.indexOf(bullet.handle()) >= 0) {
            live--;
            clashes.release(bullet);
        }
    }

    /** Keeps the dead whose projectiles are still about, since a hit needs its caster. */
    void keepCastersReadable() {
        for (int i = 0, mark = stage.bullets.mark(); i < flying.size(); i++, stage.bullets.release(mark)) {
            Entity caster = stage.bullets.isLive(flying.get(i))
                    ? state.caster(stage.bullets.at(flying.get(i)).attachment())
                    : null;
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
        flying.clear();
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
