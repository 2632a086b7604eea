package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.Bullet;
import dev.kiln.runtime.internal.BulletMethods;
import dev.kiln.runtime.internal.BulletMoves;
import dev.kiln.runtime.internal.Bullets;
import dev.kiln.runtime.internal.Riders;
import dev.kiln.runtime.internal.Target;
import dev.kiln.runtime.internal.Targets;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.store.HandleList;
import java.util.ArrayList;
import java.util.List;

/**
 * Settles the meetings of opposing projectiles. Those with a priority, a shield or a reflection go into a grid of their own,
 * which every projectile that they could affect then asks. With none of them about, it costs nothing.
 */
final class Clashes {
    /** Stands in the grid for one projectile's latest step. */
    private static final class Marker extends Target {
        long bullet;

        Marker() {
            super(0);
        }

        void mark(Bullet marked, int team) {
            bullet = marked.handle();
            setLayer(teamLayer(team));
            place(marked.x() - marked.stepX() / 2, marked.y() - marked.stepY() / 2, span(marked));
        }

        @Override
        protected void hit(Bullet other) {
            throw new IllegalStateException("a marker is in no stage's targets");
        }
    }

    private final Combat combat;
    private final Attacks attacks;
    private final Bullets store;
    private final HandleList contenders = new HandleList();
    private final HandleList met = new HandleList();
    private final Targets grid = new Targets();
    private final List<Marker> markers = new ArrayList<>();

    Clashes(Combat combat) {
        this.combat = combat;
        attacks = combat.attacks;
        store = combat.stage.bullets;
    }

    void track(Bullet bullet) {
        if (attacks.has(bullet.rider(), Stat.PRIORITY) || guards(bullet.rider())) {
            contenders.insert(bullet.handle());
        }
    }

    void clear() {
        contenders.clear();
    }

    /** Settles each projectile in spawn order, against those that it met, oldest first. */
    void settle(HandleList flying) {
        combat.flight.prune(contenders);
        grid.clear();
        int layers = 0;
        boolean anyGuards = false;
        for (int i = 0, mark = store.mark(); i < contenders.size(); i++, store.release(mark)) {
            if (i == markers.size()) {
                markers.add(new Marker());
            }
            Bullet bullet = store.at(contenders.get(i));
            markers.get(i).mark(bullet, attacks.whole(bullet.rider(), Slot.TEAM));
            grid.add(markers.get(i));
            layers |= markers.get(i).layer();
            anyGuards |= guards(bullet.rider());
        }
        HandleList asking = anyGuards ? flying : contenders;
        int count = anyGuards || Integer.bitCount(layers) > 1 ? asking.size() : 0;
        for (int i = 0, mark = store.mark(); i < count; i++, store.release(mark)) {
            if (store.isLive(asking.get(i))) {
                settle(store.at(asking.get(i)));
            }
        }
    }

    private void settle(Bullet bullet) {
        float x = bullet.x() - bullet.stepX() / 2;
        float y = bullet.y() - bullet.stepY() / 2;
        float span = span(bullet);
        List<Target> near = grid.near(
                Target.enemyLayers(attacks.whole(bullet.rider(), Slot.TEAM)), x - span, y - span, x + span, y + span);
        met.clear();
        for (int i = 0; i < near.size(); i++) {
            met.insert(((Marker) near.get(i)).bullet);
        }
        for (int i = 0, mark = store.mark(); i < met.size() && !bullet.isDespawning(); i++, store.release(mark)) {
            if (store.isLive(met.get(i))) {
                clash(bullet, store.at(met.get(i)));
            }
        }
    }

    /** Does what a contender does to a projectile. A guard has no effect on another, and suffers none from the rest. */
    private void clash(Bullet bullet, Bullet contender) {
        int attack = bullet.rider();
        int other = contender.rider();
        boolean guarded = guards(other) && !guards(attack);
        boolean contested = guards(other) == guards(attack)
                && attacks.has(attack, Stat.PRIORITY)
                && attacks.has(other, Stat.PRIORITY);
        if (!(guarded || contested)
                || attacks.whole(attack, Slot.TEAM) == attacks.whole(other, Slot.TEAM)
                || !Riders.meet(bullet, contender)) {
            return;
        }
        float x = combat.terrain.tileX(guarded ? bullet.x() : (bullet.x() + contender.x()) / 2);
        float y = combat.terrain.tileY(guarded ? bullet.y() : (bullet.y() + contender.y()) / 2);
        Fighter reflector = guarded && attacks.has(other, Stat.REFLECT) ? attacks.caster(other) : null;
        if (reflector != null) {
            reflect(bullet, reflector);
        } else if (guarded) {
            BulletMethods.despawn(bullet);
        } else {
            int lead = attacks.whole(attack, Stat.PRIORITY) - attacks.whole(other, Stat.PRIORITY);
            weaken(bullet, lead);
            weaken(contender, -lead);
        }
        combat.flashes.clash(combat.stage.ticks(), x, y);
        combat.listener.clashed(x, y);
    }

    private void weaken(Bullet bullet, int left) {
        attacks.set(bullet.rider(), Stat.PRIORITY, Math.max(0, left));
        if (left <= 0) {
            BulletMethods.despawn(bullet);
        }
    }

    private void reflect(Bullet bullet, Fighter reflector) {
        int attack = bullet.rider();
        attacks.setCaster(attack, reflector);
        attacks.set(attack, Slot.ENCOUNTERS, 0);
        attacks.set(attack, Slot.SPIN, -attacks.whole(attack, Slot.SPIN));
        Riders.setLayers(bullet, bullet.layers() == 0 ? 0 : Target.enemyLayers(reflector.team()));
        BulletMoves.redirect(bullet, -bullet.velocityX(), -bullet.velocityY());
        BulletMoves.setFacingAngle(bullet, bullet.facingAngle() + 180);
    }

    private boolean guards(int attack) {
        return attacks.has(attack, Stat.SHIELD) || attacks.has(attack, Stat.REFLECT);
    }

    /** The radius round the middle of its latest step that a bullet stayed within. */
    private static float span(Bullet bullet) {
        return Riders.reach(bullet) + Vectors.dist(bullet.stepX(), bullet.stepY()) / 2;
    }
}
