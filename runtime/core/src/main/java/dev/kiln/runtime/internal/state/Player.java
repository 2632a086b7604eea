package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Ticks;

/** Where the player is, or something that scripts take for the player. The game moves it; the world only watches. */
@CalledByGeneratedCode
public final class Player {
    private float x;
    private float y;
    private float lastX;
    private float lastY;
    private float radius;
    private float grazeDistance;
    private boolean dead;

    /** No part of the world's state. */
    private boolean observed;

    private int changes;

    /**
     * Notes that what happens next may depend on where it is, and returns it. Every rule or script that reads or steers it must
     * call this, hits aside: a proof that content cannot be dodged rests on it.
     */
    public Player observed() {
        observed = true;
        return this;
    }

    /** Whether it has been {@link #observed} since this was last asked. */
    public boolean takeObserved() {
        boolean was = observed;
        observed = false;
        return was;
    }

    /** Moves it, at the velocity that the move implies. */
    public void moveTo(float toX, float toY) {
        x = toX;
        y = toY;
        changes++;
    }

    /** Moves it, at no velocity. */
    public void teleportTo(float toX, float toY) {
        moveTo(toX, toY);
        endTick();
    }

    public void setSize(float hitRadius, float grazing) {
        radius = hitRadius;
        grazeDistance = grazing;
        changes++;
    }

    /** Bullets pass through a dead player. */
    public void setDead(boolean isDead) {
        dead = isDead;
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    /** Where it was at the end of the tick before. */
    public float lastX() {
        return lastX;
    }

    public float lastY() {
        return lastY;
    }

    public float velocityX() {
        return (x - lastX) * Ticks.PER_SECOND;
    }

    public float velocityY() {
        return (y - lastY) * Ticks.PER_SECOND;
    }

    public float radius() {
        return radius;
    }

    public float grazeDistance() {
        return grazeDistance;
    }

    public boolean isDead() {
        return dead;
    }

    /** Counts the times that it has been moved or resized. It is no part of the world's state. */
    public int changes() {
        return changes;
    }

    public void endTick() {
        lastX = x;
        lastY = y;
    }

    public void archive(SnapshotArchive archive) {
        setSize(archive.of(radius), archive.of(grazeDistance));
        moveTo(archive.of(x), archive.of(y));
        lastX = archive.of(lastX);
        lastY = archive.of(lastY);
        dead = archive.of(dead);
    }
}
