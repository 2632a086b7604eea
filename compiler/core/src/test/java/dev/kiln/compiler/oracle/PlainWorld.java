package dev.kiln.compiler.oracle;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The interpreter's world: a list of bullets, each of which is tested against everything in every tick. */
final class PlainWorld {
    static final float HALF_ARENA = 100;
    static final float PLAYER_RADIUS = 1.5f;
    static final float GRAZE_DISTANCE = 1;

    /** Nearer to touching than this, rounding decides. */
    private static final double TOO_CLOSE_TO_CALL = 1e-3;

    final long seed;

    /** In spawn order, with those that are despawning. */
    final List<PlainBullet> bullets = new ArrayList<>();

    /** The hits, grazes and logs of the latest tick. */
    final List<String> events = new ArrayList<>();

    Vec player = new Vec(0, -50);
    Vec lastPlayer = player;
    boolean playerIsDead;
    int ticks;

    private final List<Gun> guns;

    private long serials;

    /** Steps begun. Patterns fire before their tick's step. */
    private int steps;

    PlainWorld(long seed, List<Gun> guns) {
        this.seed = seed;
        this.guns = guns;
    }

    Vec playerVelocity() {
        return player.minus(lastPlayer).times(60);
    }

    void fire(Design design, Firing shot) {
        PlainBullet bullet = new PlainBullet(this, design, shot, ++serials);
        bullets.add(bullet);
        bullet.start();
    }

    /** Runs a tick. A touch that is too close to call happens if it is among the referee's events. */
    void tick(List<String> referee) {
        events.clear();
        guns.forEach(gun -> gun.run(this));
        steps++;
        List<PlainBullet> stepping = List.copyOf(bullets);
        forEachLive(stepping, bullet -> {
            bullet.age++;
            bullet.keys.advance();
        });
        forEachLive(stepping, PlainBullet::moveAndFace);
        forEachLive(stepping, bullet -> bullet.handle("onUpdate"));
        forEachLive(stepping, bullet -> touchPlayer(bullet, referee));
        forEachLive(stepping, this::keepInBounds);
        forEachLive(stepping, this::settleLifetime);
        bullets.stream().filter(this::isSpent).forEach(bullet -> bullet.handle("onRemove"));
        bullets.removeIf(this::isSpent);
        lastPlayer = player;
        ticks++;
    }

    void despawn(PlainBullet bullet) {
        if (bullet.isLive()) {
            bullet.removal = OptionalInt.of(steps + Ticks.of(bullet.number("despawnTime", 0)));
            bullet.handle("onDespawn");
        }
    }

    private boolean isSpent(PlainBullet bullet) {
        return !bullet.isLive() && bullet.removal.getAsInt() <= steps;
    }

    private static void forEachLive(List<PlainBullet> bullets, Consumer<PlainBullet> phase) {
        for (PlainBullet bullet : bullets) {
            if (bullet.isLive()) {
                phase.accept(bullet);
            }
        }
    }

    private void touchPlayer(PlainBullet bullet, List<String> referee) {
        if (playerIsDead
                || bullet.is("ignorePlayerCollision", false)
                || (Boolean) bullet.keys.inForce("ignorePlayerCollision", false)) {
            return;
        }
        double gap = Outline.distance(bullet, player) - PLAYER_RADIUS;
        if (closes(gap, "hit", bullet, referee)) {
            bullet.run(bullet.design.handlers.getOrDefault("onHitPlayer", List.of(Step.damagePlayer())));
            if (bullet.is("despawnOnPlayerHit", true)) {
                despawn(bullet);
            }
        } else if (!bullet.grazed
                && closes(gap - GRAZE_DISTANCE - bullet.number("grazeSize", 0), "graze", bullet, referee)) {
            bullet.grazed = true;
            events.add("graze " + bullet.serial + " " + (bullet.facing + 0f));
        }
    }

    private static boolean closes(double gap, String event, PlainBullet bullet, List<String> referee) {
        return Math.abs(gap) < TOO_CLOSE_TO_CALL
                ? referee.stream().anyMatch(called -> called.startsWith(event + " " + bullet.serial + " "))
                : gap < 0;
    }

    private void keepInBounds(PlainBullet bullet) {
        if (bullet.is("dontCheckBounds", false)) {
            return;
        }
        boolean wasOutside = bullet.outside;
        bullet.outside = isPast(bullet.position, 0);
        boolean leaves = bullet.outside && !wasOutside;
        if (bullet.outside && bullet.is("clampToBounds", false)) {
            clamp(bullet);
        }
        if (leaves) {
            bullet.handle("onOutOfBounds");
        }
        float radius =
                Math.max(Math.abs(bullet.extent().x()), Math.abs(bullet.extent().y())) / 2;
        if (bullet.isLive() && isPast(bullet.position, bullet.number("outOfBoundsRadiusFactor", 4) * radius)) {
            bullet.removal = OptionalInt.of(steps);
        }
    }

    private static void clamp(PlainBullet bullet) {
        float keep = 1 - bullet.number("clampToBoundsVelocityDamping", 0);
        Vec was = bullet.position;
        Vec now = new Vec(
                Scalars.clamp(was.x(), -HALF_ARENA, HALF_ARENA), Scalars.clamp(was.y(), -HALF_ARENA, HALF_ARENA));
        bullet.position = now;
        bullet.velocity = new Vec(
                bullet.velocity.x() * (now.x() == was.x() ? 1 : keep),
                bullet.velocity.y() * (now.y() == was.y() ? 1 : keep));
        bullet.outside = false;
    }

    private static boolean isPast(Vec point, float margin) {
        return Math.max(Math.abs(point.x()), Math.abs(point.y())) > HALF_ARENA + margin;
    }

    private void settleLifetime(PlainBullet bullet) {
        if (bullet.lifetime > 0 && bullet.age >= Ticks.of(bullet.lifetime)) {
            bullet.handle("onLifetimeFinished");
            despawn(bullet);
        } else if (bullet.is("despawnAfterKeyframes", false) && bullet.keys.haveRunOut()) {
            despawn(bullet);
        }
    }
}
