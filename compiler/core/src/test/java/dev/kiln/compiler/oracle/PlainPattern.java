package dev.kiln.compiler.oracle;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Ticks;
import java.util.ArrayList;
import java.util.List;

/** A running {@link Gun}. */
final class PlainPattern {
    final Gun gun;
    Vec position;

    private final PlainWorld world;

    private final Lineage lineage;
    private final List<PlainBullet> fired = new ArrayList<>();

    private double angle;

    /** The turn that its bullets have yet to be given. */
    private float pendingTurn;

    PlainPattern(PlainWorld world, Gun gun) {
        this.world = world;
        this.gun = gun;
        lineage = world.lineage.next(gun.id());
        position = gun.position();
    }

    /** Makes the move that the game gives it between two ticks. */
    void stride() {
        Vec from = position;
        position = position.plus(gun.carrying().stride());
        Vec by = position.minus(from);
        if (gun.carrying().drags()) {
            fired.stream().filter(PlainBullet::isLive).forEach(bullet -> bullet.carryBy(by, true));
        }
    }

    /** Takes its turn in the world's coming tick. */
    void run() {
        if (world.ticks > 0) {
            angle += gun.rotationSpeed() * Ticks.DT;
            pendingTurn += gun.rotationSpeed() * Ticks.DT;
            if (gun.carrying().constantly()) {
                swing();
            }
        }
        int volley = world.ticks / gun.ticksApart();
        if (world.ticks % gun.ticksApart() == 0 && volley < gun.volleys()) {
            swing();
            fire(volley);
        }
    }

    /** Gives its bullets the turn that it has made. That of many ticks is a jump. */
    private void swing() {
        Carrying carrying = gun.carrying();
        for (PlainBullet bullet : fired) {
            if (bullet.isLive() && pendingTurn != 0 && carrying.swings()) {
                bullet.carryBy(swingOf(bullet.position.minus(position)), carrying.constantly());
            }
            if (bullet.isLive() && pendingTurn != 0 && carrying.turnsAngles()) {
                bullet.velocity = bullet.velocity.plus(swingOf(bullet.velocity));
                bullet.carryTurn(pendingTurn, carrying.constantly());
            }
        }
        pendingTurn = 0;
    }

    /** What the pending turn adds to an arm. */
    private Vec swingOf(Vec arm) {
        double across = Angles.preciseSine(pendingTurn), along = Angles.preciseSine(pendingTurn + 90.0);
        double length = Math.sqrt(across * across + along * along);
        float sine = (float) (across / length), cosineLessOne = (float) (along / length - 1);
        return new Vec(arm.x() * cosineLessOne - arm.y() * sine, arm.x() * sine + arm.y() * cosineLessOne);
    }

    private void fire(int volley) {
        for (int spoke = 0; spoke < gun.spokes(); spoke++) {
            Design design = gun.bullets().get(spoke % gun.bullets().size());
            Firing shot = new Firing(
                    position,
                    (float) angle + 360f * spoke / gun.spokes(),
                    gun.impulse(),
                    volley,
                    spoke,
                    gun.spokes(),
                    gun.sizeMultiplier(),
                    gun.lifetimeMultiplier());
            fired.add(world.fire(design, shot, lineage.next(design.id)));
        }
    }
}
