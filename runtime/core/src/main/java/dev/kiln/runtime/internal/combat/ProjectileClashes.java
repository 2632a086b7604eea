package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.SweptPathColumns;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.EntityContext;
import dev.kiln.runtime.internal.script.BulletAttachmentAccess;
import dev.kiln.runtime.internal.script.BulletMethods;
import dev.kiln.runtime.internal.spatial.PairFinder;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.UsageTally;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ChunkTable;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Settles the meetings of opposing projectiles. It looks only at contenders, which have a priority, a shield or a
 * reflection, and at the rest while a guard is about. With no contenders it costs nothing.
 */
final class ProjectileClashes {

    /** Room for rounding in the coarse test, as a share of a distance and in world units. */
    private static final float SLACK = 1.001f, PADDING = 0.01f;

    private final EntityContext context;
    private final ProjectileState state;
    private final AttackVisuals effects;
    private final BulletStore store;
    /** How many live projectiles have each role. */
    private final int[] counts = new int[ProjectileClashTags.GUARD + 1];

    /** The places of the two projectiles of each pair that may have met; and then references to those that have. */
    private final HandleList pairs = new HandleList();

    /** The same references in spawn order, and each pair as its two places among those, the older in the high half. */
    private final HandleList met = new HandleList(), order = new HandleList();

    private final BulletColumnBatch batch;
    private final SweptPathColumns steps = new SweptPathColumns();
    private final Consumer<Chunk> listing = this::list, listingExactly = this::listExactly;
    private final UsageTally contenders = new UsageTally();

    private final PairFinder finder = new PairFinder();

    ProjectileClashes(EntityContext context, ProjectileState state, AttackVisuals effects, BulletColumnBatch batch) {
        this.batch = batch;
        this.context = context;
        this.state = state;
        this.effects = effects;
        store = context.stage.bullets;
    }

    /** Gives a new projectile its tag. */
    void track(Bullet bullet) {
        AttackSpec.Clash rules = state.attack(bullet.attachment()).projectile().clash;
        int role = rules.guards()
                ? ProjectileClashTags.GUARD
                : rules.priority() > 0 ? ProjectileClashTags.RANKED : ProjectileClashTags.PLAIN;
        ProjectileClashTags.set(
                bullet, ProjectileClashTags.of(role, state.get(bullet.attachment(), ProjectileState.TEAM)));
        counts[role]++;
    }

    /** Hears that a projectile is ending. */
    void release(Bullet bullet) {
        counts[ProjectileClashTags.role(ProjectileClashTags.of(bullet))]--;
        ProjectileClashTags.set(bullet, ProjectileClashTags.NONE);
    }

    void clear() {
        Arrays.fill(counts, 0);
    }

    /** Settles each projectile in spawn order, against the younger ones that it met, oldest first. */
    void settle() {
        if (counts[ProjectileClashTags.RANKED] + counts[ProjectileClashTags.GUARD] == 0) {
            return;
        }
        if (!findPairs(listing) && !findPairs(listingExactly)) {
            stopMostNumerous();
            return;
        }
        int mark = store.mark();
        Bullet older = store.cursor(), younger = store.cursor();
        keepMet(older, younger);
        putInOrder();
        for (int i = 0; i < order.size(); i++) {
            if (store.followLive(older, met.get((int) (order.get(i) >> Integer.SIZE)))
                    && store.followLive(younger, met.get((int) order.get(i)))) {
                boolean olderGuards =
                        ProjectileClashTags.role(ProjectileClashTags.of(older)) == ProjectileClashTags.GUARD;
                clash(olderGuards ? younger : older, olderGuards ? older : younger);
            }
        }
        store.release(mark);
    }

    /** Returns false if there are too many. */
    private boolean findPairs(Consumer<Chunk> lister) {
        finder.clear();
        contenders.clear();
        ProjectileClashTags.forEachChunk(store.root, lister);
        finder.find(pairs);
        return !PairFinder.hasTooMany(pairs);
    }

    /** Like {@link #list}, with squares that do not depend on how the bullets are kept. It counts those of each line of content too. */
    private void listExactly(Chunk chunk) {
        int mark = store.mark();
        Bullet bullet = store.cursor();
        for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            bullet.moveTo(chunk, i);
            int tag = ProjectileClashTags.of(bullet), role = ProjectileClashTags.role(tag);
            if (role >= leastRole()) {
                float halfX = bullet.stepX() / 2, halfY = bullet.stepY() / 2;
                float span = bullet.shape().reach() + Math.max(Math.abs(halfX), Math.abs(halfY));
                finder.add(
                        chunk.place(i),
                        bullet.x() - halfX,
                        bullet.y() - halfY,
                        span + PADDING / 2,
                        ProjectileClashTags.team(tag),
                        role != ProjectileClashTags.PLAIN);
                String site = state.attack(bullet.attachment()).action.site();
                contenders.add(site, site, 1);
            }
        }
        store.release(mark);
    }

    private void stopMostNumerous() {
        String site = Objects.requireNonNull(contenders.largest()).site;
        context.stage.guard.runaways.stop(site, site, "had its shots meet others 262,144 times in one tick");
    }

    private int leastRole() {
        return counts[ProjectileClashTags.GUARD] > 0 ? ProjectileClashTags.PLAIN : ProjectileClashTags.RANKED;
    }

    /** Gives the finder the square that each projectile of a chunk, if it could clash, stayed within in this step. */
    private void list(Chunk chunk) {
        batch.open(chunk);
        steps.read(batch);
        steps.measure(batch, SLACK, PADDING);
        float[] x = steps.middleX, y = steps.middleY;
        float[] spans = steps.span;
        int[] tags = ProjectileClashTags.in(chunk);
        int leastRole = leastRole();
        for (int i = 0; i < chunk.count(); i++) {
            int role = ProjectileClashTags.role(tags[i]);
            if (role >= leastRole && !chunk.isRemoved(i)) {
                finder.add(
                        chunk.place(i),
                        x[i],
                        y[i],
                        spans[i],
                        ProjectileClashTags.team(tags[i]),
                        role != ProjectileClashTags.PLAIN);
            }
        }
    }

    /** Tests each pair exactly, before any handler can change the answer, so that no result depends on the coarse test. */
    private void keepMet(Bullet older, Bullet younger) {
        int kept = 0;
        for (int i = 0; i < pairs.size(); i += 2) {
            long one = referenceAt(pairs.get(i)), other = referenceAt(pairs.get(i + 1));
            long first = Math.min(one, other), second = Math.max(one, other);
            if (store.followLive(older, first)
                    && store.followLive(younger, second)
                    && BulletAttachmentAccess.meet(older, younger)) {
                pairs.set(kept++, first);
                pairs.set(kept++, second);
            }
        }
        pairs.truncate(kept);
    }

    private long referenceAt(long place) {
        return BulletStore.referenceTo(store.chunks.chunkAt((int) place), ChunkTable.indexAt((int) place));
    }

    private void putInOrder() {
        met.clear();
        for (int i = 0; i < pairs.size(); i++) {
            met.add(pairs.get(i));
        }
        met.sort();
        met.dropRepeats();
        order.clear();
        for (int i = 0; i < pairs.size(); i += 2) {
            order.add((long) met.indexOf(pairs.get(i)) << Integer.SIZE | met.indexOf(pairs.get(i + 1)));
        }
        order.sort();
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
                || state.get(block, ProjectileState.TEAM) == state.get(otherBlock, ProjectileState.TEAM)) {
            return;
        }
        float x = context.terrain.tileX(stopped ? bullet.x() : (bullet.x() + other.x()) / 2);
        float y = context.terrain.tileY(stopped ? bullet.y() : (bullet.y() + other.y()) / 2);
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
        effects.clash(context.stage.ticks(), x, y);
        context.events.clashed(x, y);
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
        state.set(block, ProjectileState.CASTER, reflector.handle());
        state.set(block, ProjectileState.TEAM, reflector.team());
        state.set(block, ProjectileState.PLAY, play);
        state.set(block, ProjectileState.SPARED, Handles.NONE);
        state.forgetEncounters(block);
        ProjectileClashTags.set(
                bullet,
                ProjectileClashTags.of(ProjectileClashTags.role(ProjectileClashTags.of(bullet)), reflector.team()));
        if (attack.projectile().isSteered()) {
            state.set(block, ProjectileState.SPIN, -state.get(block, ProjectileState.SPIN));
            state.set(block, ProjectileState.PREY, Handles.NONE);
        }

        BulletAttachmentAccess.setLayers(bullet, bullet.layers() == 0 ? 0 : attack.hit.layers(reflector.team()));
        BulletMoveMethods.redirect(bullet, -bullet.velocityX(), -bullet.velocityY());
        BulletMoveMethods.setFacingAngle(bullet, bullet.facingAngle() + 180);
    }
}
