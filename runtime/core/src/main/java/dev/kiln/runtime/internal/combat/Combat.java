package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.combat.BattleListener;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.Bullet;
import dev.kiln.runtime.internal.Enums;
import dev.kiln.runtime.internal.Player;
import dev.kiln.runtime.internal.Riders;
import dev.kiln.runtime.internal.Stage;
import dev.kiln.runtime.internal.Subsystem;
import dev.kiln.runtime.internal.body.Debris;
import dev.kiln.runtime.internal.store.Archive;
import dev.kiln.runtime.play.Key;
import org.jspecify.annotations.Nullable;

/** The battle of one world: its parts, and the order in which they take their turns in a tick. */
public final class Combat implements Subsystem {
    static final Key<Combat> KEY = new Key<>("combat", 100, Combat.class, Combat::new);

    public final Stage stage;
    public final Terrain terrain;
    public final Fighters fighters;
    public BattleListener listener = new BattleListener() {};
    final Crowd crowd = new Crowd();
    final Chord chord = new Chord();
    final Flashes flashes = new Flashes();
    final Debris debris = new Debris();
    final Invoker invoker;
    final Attacks attacks;
    final Launcher launcher;
    final Shooter shooter;
    final Flight flight;
    final Clashes clashes;
    final Hits hits;
    final FollowUps followUps;

    private final Player prey;

    private Combat(Stage stage) {
        this.stage = stage;
        prey = Riders.standIn(stage);
        terrain = new Terrain(stage);
        invoker = new Invoker(stage.guard);
        fighters = new Fighters(this);
        attacks = new Attacks(this);
        launcher = new Launcher(this);
        shooter = new Shooter(this);
        flight = new Flight(this);
        clashes = new Clashes(this);
        hits = new Hits(this);
        followUps = new FollowUps(this);
    }

    public static Combat of(Stage stage) {
        return stage.system(KEY);
    }

    /** Follows a reference to a unit, which may have left play. */
    public static Fighter unit(Stage stage, long handle, String site) {
        Fighter unit = of(stage).fighters.find(handle);
        if (unit == null) {
            throw stage.guard.deadReference(site);
        }
        return unit;
    }

    public static boolean unitExists(Stage stage, long handle) {
        return of(stage).fighters.find(handle) != null;
    }

    /** Follows a reference to a part, which may be dead. */
    public static BodyPart part(Stage stage, long handle, String site) {
        BodyPart part = BodyPart.find(of(stage).fighters, handle);
        if (part == null) {
            throw stage.guard.deadReference(site);
        }
        return part;
    }

    public static boolean partExists(Stage stage, long handle) {
        return BodyPart.find(of(stage).fighters, handle) != null;
    }

    public static int numUnits(Stage stage, int team) {
        return of(stage).fighters.count(team);
    }

    public static boolean isBlocked(Stage stage, float x, float y) {
        return of(stage).terrain.isBlocked(x, y);
    }

    /** The priority that a bullet has left, or 0. */
    public int priority(long bullet) {
        int mark = stage.bullets.mark();
        int attack = stage.bullets.isLive(bullet) ? attacks.of(stage.bullets.at(bullet)) : 0;
        stage.bullets.release(mark);
        return attack == 0 ? 0 : attacks.whole(attack, Stat.PRIORITY);
    }

    @Override
    public void beforePatterns() {
        launcher.beginTurns();
        fighters.takeTurns();
        launcher.endTurns();
        flight.steer();
    }

    @Override
    public void afterMovement() {
        flight.meetObstacles();
        clashes.settle(flight.flying, flight.whereabouts);
    }

    @Override
    public void afterHits() {
        flight.afterHits();
        fighters.endTick();
    }

    @Override
    public void bulletInherited(Bullet bullet) {
        if (attacks.of(bullet) != 0) {
            attacks.set(bullet.rider(), Slot.ENCOUNTERS, 0);
            if (flight.admits(bullet.rider())) {
                flight.track(bullet);
            } else {
                Riders.drop(bullet);
            }
        }
    }

    @Override
    public @Nullable Player playerFor(int rider, float x, float y) {
        Fighter enemy = attacks.isAttack(rider)
                ? crowd.nearest(terrain.tileX(x), terrain.tileY(y), Crowd.NOT_OF_TEAM, attacks.whole(rider, Slot.TEAM))
                : null;
        if (enemy == null) {
            return null;
        }
        prey.setSize(enemy.reach(), 0);
        prey.teleportTo(
                enemy.x() - enemy.legs.walkedX() * Terrain.TILE, enemy.y() - enemy.legs.walkedY() * Terrain.TILE);
        prey.moveTo(enemy.x(), enemy.y());
        return prey;
    }

    @Override
    public void ceaseFire() {
        launcher.dropAll();
    }

    @Override
    public void bulletEnded(Bullet bullet) {
        flight.release(bullet);
        int attack = attacks.of(bullet);
        if (attack != 0 && !bullet.isMuted() && (attacks.has(attack, Stat.BOMB) || attacks.has(attack, Stat.ON_END))) {
            attacks.locate(attack, bullet, 1);
            hits.end(attack);
        }
    }

    @Override
    public void draw(DrawList list, int depth, float lag) {
        if (depth == Enums.DepthLevel.BACKGROUND) {
            Portraits.drawTerrain(terrain, list);
        } else if (depth == Enums.DepthLevel.UNIT) {
            launcher.drawTargets(list);
            Portraits.drawUnits(fighters, list, lag);
            debris.draw(list, stage.ticks(), lag);
        } else if (depth == Enums.DepthLevel.BULLET_TOP) {
            flashes.draw(terrain, list, stage.ticks() - lag);
        }
    }

    @Override
    public boolean isIdle() {
        return terrain.isBare() && fighters.size() == 0;
    }

    @Override
    public void clear() {
        terrain.clear();
        fighters.clear();
        launcher.clear();
        flight.clear();
        flashes.clear();
        debris.clear();
    }

    @Override
    public void archive(Archive archive) {
        terrain.archive(archive);
        fighters.archive(archive);
        launcher.archive(archive);
        flight.archive(archive);
    }
}
