package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.SweptBoxes;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.script.BulletAttachments;
import dev.kiln.runtime.internal.script.BulletMethods;
import dev.kiln.runtime.internal.spatial.PairFinder;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import java.util.Arrays;

/**
 * Settles the meetings of opposing projectiles. It looks only at contenders, which have a priority, a shield or a
 * reflection, and at the rest while a guard is about. With no contenders it costs nothing.
 */
final class ProjectileClashes {
    private static final int PLAIN = 0, RANKED = 1, GUARD = 2;

    /** Room for rounding in the coarse test, in world units. */
    private static final float PADDING = 0.01f;

    private final EntityContext field;
    private final ProjectileState state;
    private final AttackVisuals effects;
    private final BulletStore store;
    /** How many live projectiles have each role. */
    private final int[] counts = new int[GUARD + 1];

    /** The projectiles that the finder was given, and the pairs of them that may have met. */
    private final HandleList listed = new HandleList(), pairs = new HandleList();

    private final PairFinder finder = new PairFinder();
    private final ClashTraits seen = new ClashTraits();

    ProjectileClashes(EntityContext field, ProjectileState state, AttackVisuals effects) {
        this.field = field;
        this.state = state;
        this.effects = effects;
        store = field.stage.bullets;
    }

    void track(Bullet bullet) {
        int block = bullet.attachment();
        ProjectileSpec spec = state.attack(block).projectile();
        int role = spec.clash.guards() ? GUARD : spec.clash.priority() > 0 ? RANKED : PLAIN;
        state.set(block, ProjectileState.ROLE, role);
        state.set(
                block,
                ProjectileState.REACH,
                spec.path == ProjectileSpec.Path.SECTOR ? Float.NaN : BulletAttachments.fixedReach(bullet));
        counts[role]++;
    }

    /** Hears that a projectile is ending. */
    void release(Bullet bullet) {
        counts[state.get(bullet.attachment(), ProjectileState.ROLE)]--;
    }

    void clear() {
        Arrays.fill(counts, 0);
        seen.clear();
    }

    /** Settles each projectile in spawn order, against the younger ones that it met, oldest first. */
    void settle(HandleList flying, SweptBoxes steps) {
        if (counts[RANKED] + counts[GUARD] == 0 || Integer.bitCount(list(flying, steps)) < 2) {
            return;
        }
        finder.find(pairs);
        for (int i = 0, mark = store.mark(); i < pairs.size(); i++, store.release(mark)) {
            long first = listed.get(PairFinder.first(pairs.get(i)));
            long second = listed.get(PairFinder.second(pairs.get(i)));
            if (store.isLive(first) && store.isLive(second)) {
                boolean olderGuards = state.get(store.at(first).attachment(), ProjectileState.ROLE) == GUARD;
                clash(store.at(olderGuards ? second : first), store.at(olderGuards ? first : second));
            }
        }
    }

    /** Gives the finder the square that each projectile which could clash stayed within in this step. Returns their teams, as bits. */
    private int list(HandleList flying, SweptBoxes steps) {
        listed.clear();
        finder.clear();
        seen.beginPass();
        int present = 0;
        for (int i = 0; i < flying.size(); i++) {
            long traits = seen.next(flying.get(i));
            traits = traits == ClashTraits.UNKNOWN ? traitsOf(steps.attachment(i)) : traits;
            seen.keep(flying.get(i), traits);
            boolean contends = ClashTraits.contends(traits);
            if (contends || counts[GUARD] > 0) {
                float fixed = ClashTraits.reach(traits);
                float reach = Float.isNaN(fixed) ? reach(flying.get(i)) : fixed;
                int team = ClashTraits.team(traits);
                listed.add(flying.get(i));
                finder.add(steps.x(i), steps.y(i), reach + steps.span(i) + PADDING, team, contends);
                present |= 1 << team;
            }
        }
        return present;
    }

    private long traitsOf(int block) {
        return ClashTraits.of(
                state.get(block, ProjectileState.REACH),
                state.get(block, ProjectileState.TEAM),
                state.get(block, ProjectileState.ROLE) != PLAIN);
    }

    private float reach(long bullet) {
        int mark = store.mark();
        float reach = BulletAttachments.reach(store.at(bullet));
        store.release(mark);
        return reach;
    }

    /** Settles a pair, of which the second is the guard if just one is. Guards leave each other alone, but two that clear end both. */
    private void clash(Bullet bullet, Bullet other) {
        int block = bullet.attachment();
        int otherBlock = other.attachment();
        AttackSpec.Clash mine = state.attack(block).projectile().clash;
        AttackSpec.Clash theirs = state.attack(otherBlock).projectile().clash;
        int lead = state.get(block, ProjectileState.PRIORITY) - state.get(otherBlock, ProjectileState.PRIORITY);
        boolean stopped = theirs.guards() && !mine.guards() && !mine.unblockable();
        boolean cleared = mine.clears() && theirs.clears() && !(mine.unblockable() && theirs.unblockable());
        boolean contested = mine.guards() == theirs.guards() && mine.priority() > 0 && theirs.priority() > 0;
        if (!(stopped || cleared || contested)
                || state.get(block, ProjectileState.TEAM) == state.get(otherBlock, ProjectileState.TEAM)
                || !BulletAttachments.meet(bullet, other)) {
            return;
        }
        float x = field.terrain.tileX(stopped ? bullet.x() : (bullet.x() + other.x()) / 2);
        float y = field.terrain.tileY(stopped ? bullet.y() : (bullet.y() + other.y()) / 2);
        if (stopped) {
            stop(bullet, other, theirs);
        } else if (cleared) {
            endIf(!mine.unblockable(), bullet);
            endIf(!theirs.unblockable(), other);
        } else {
            state.set(block, ProjectileState.PRIORITY, Math.max(0, lead));
            state.set(otherBlock, ProjectileState.PRIORITY, Math.max(0, -lead));
            endIf(lead <= 0, bullet);
            endIf(lead >= 0, other);
        }
        effects.clash(field.stage.ticks(), x, y);
        field.events.clashed(x, y);
    }

    private void stop(Bullet bullet, Bullet guard, AttackSpec.Clash rules) {
        boolean wornOut = rules.blocks() > 0 && state.spend(guard.attachment(), ProjectileState.BLOCKS) <= 0;
        Entity reflector = rules.reflects() ? state.caster(guard.attachment()) : null;
        if (reflector != null) {
            reflect(bullet, reflector, state.get(guard.attachment(), ProjectileState.PLAY));
        } else {
            BulletMethods.despawn(bullet);
        }
        endIf(wornOut, guard);
    }

    private static void endIf(boolean ends, Bullet bullet) {
        if (ends && !bullet.isDespawning()) {
            BulletMethods.despawn(bullet);
        }
    }

    /** Makes a projectile part of another unit's play, and sends it back. */
    private void reflect(Bullet bullet, Entity reflector, int play) {
        int block = bullet.attachment();
        Attack attack = state.attack(block);
        Entity caster = state.caster(block);
        if (caster != null && state.is(block, ProjectileState.HOLDS)) {
            Caster.of(caster).releaseActing(state.get(block, ProjectileState.PLAY));
        }
        state.flag(block, ProjectileState.HOLDS, false);
        state.set(block, ProjectileState.CASTER, reflector.ownHandle());
        state.set(block, ProjectileState.TEAM, reflector.team());
        state.set(block, ProjectileState.PLAY, play);
        state.set(block, ProjectileState.SPARED, Handles.NONE);
        state.forgetEncounters(block);
        seen.forget(bullet.handle());
        if (attack.projectile().isSteered()) {
            state.set(block, ProjectileState.SPIN, -state.get(block, ProjectileState.SPIN));
            state.set(block, ProjectileState.PREY, Handles.NONE);
        }

        BulletAttachments.setLayers(bullet, bullet.layers() == 0 ? 0 : attack.hit.layers(reflector.team()));
        BulletMoveMethods.redirect(bullet, -bullet.velocityX(), -bullet.velocityY());
        BulletMoveMethods.setFacingAngle(bullet, bullet.facingAngle() + 180);
    }
}
