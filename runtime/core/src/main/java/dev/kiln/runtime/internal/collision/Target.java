package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletArcSweep;
import dev.kiln.runtime.internal.bullet.TargetLayers;

/** Something that bullets can hit. It lies within a circle, and may move or teleport between any two ticks. */
public abstract class Target {
    /** Layers, as bits. A bullet hits the targets whose layer is among its own. */
    public static final int PLAYER = TargetLayers.PLAYER, BODIES = TargetLayers.BODIES;

    public static final int MAX_TEAM = 28;

    static final int NOWHERE = -1;

    /** Its place in the list of the {@link TargetGrid} that holds it, and the id of its circle there. */
    int place = NOWHERE, circle = NOWHERE;

    /** How many targets that grid had been given, once it had this one. It is 0 for the player. */
    long arrival;

    private int layer;
    private float x;
    private float y;
    private float stepX;
    private float stepY;
    private float reach;

    protected Target(int layer) {
        this.layer = layer;
    }

    /** The layer of the units of one team, from 0 to {@link #MAX_TEAM}. */
    public static int teamLayer(int team) {
        return 4 << team;
    }

    /** The layers of the units of every other team. */
    public static int enemyLayers(int team) {
        return Integer.MAX_VALUE & ~(PLAYER | BODIES | teamLayer(team));
    }

    public final int layer() {
        return layer;
    }

    public final float x() {
        return x;
    }

    public final float y() {
        return y;
    }

    /** What it has moved in this tick, not counting jumps. */
    public final float stepX() {
        return stepX;
    }

    public final float stepY() {
        return stepY;
    }

    /** The radius of the circle that it lies within. */
    public final float reach() {
        return reach;
    }

    /** Layer 0 takes it out of play. */
    protected final void setLayer(int layer) {
        this.layer = layer;
    }

    protected final void place(float atX, float atY, float radius) {
        x = atX;
        y = atY;
        reach = radius;
    }

    /** Says how far it has come in this tick, so that hits sweep that way too. */
    protected final void setStep(float byX, float byY) {
        stepX = byX;
        stepY = byY;
    }

    /** Whether a bullet's latest step touched it. This must change nothing: it is asked in any order, and maybe twice. */
    public boolean isTouchedBy(Bullet bullet) {
        return BulletArcSweep.sweeps(bullet, x - stepX, y - stepY, x, y, reach);
    }

    /** At most the work of {@link #isTouchedBy}, in steps of a script. */
    public int testSteps(Bullet bullet) {
        return BulletOverlaps.steps(bullet);
    }

    /** Draws the edge of what bullets can hit, for tools. */
    public void outline(DrawList list, float thickness, int argb) {
        list.addRing(x, y, reach, thickness, argb);
    }

    /** Settles a touch. Bullets come in spawn order, each to its targets in the order that it met them, while it lives. */
    public abstract void hit(Bullet bullet);

    /** Half the side of the square about where it is now that holds all that it has covered in this tick. */
    final float sweptReach() {
        return reach + Math.max(Math.abs(stepX), Math.abs(stepY));
    }

    /** The radius of a circle about where it is now that holds all that it has covered in this tick. */
    final float sweptRadius() {
        return reach + Math.abs(stepX) + Math.abs(stepY);
    }

    /** Of two targets that a bullet finds as near, it meets that of the lesser rank first. */
    protected long rank() {
        return arrival;
    }
}
