package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.state.ChildSpawnCounters;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.RandomParent;
import dev.kiln.runtime.internal.state.ScriptOwner;
import dev.kiln.runtime.internal.state.WordHeap;

/** A running pattern, as its bullets know it. It outlives its finish for as long as any of them can read it. */
public abstract class BulletOwner implements RandomParent, ScriptOwner {
    public final WordHeap heap;
    public BulletGroup group;

    /** What its bullets know it by. Slot 0 stands in for no pattern. */
    public int slot;

    public long stream;
    public int origin;

    /** Its bullets that exist, and those of them that are live. */
    public int heldBullets, liveBullets;

    /** Whether the despawning of one of its bullets despawns the rest of the volley. */
    public boolean linksVolleys;

    /** Whether it keeps the two lists below. Only a pattern that needs them pays for them. */
    public boolean listsBullets;

    /** Its bullets in spawn order, dead ones among them, and the number of the volley of each. */
    public final HandleList bullets = new HandleList(), volleys = new HandleList();

    /** Its latest fast swing, which counts only within its tick and so is not state: the degrees, the step that it is part of, and the serial of the last bullet that it can have moved. */
    float arc;

    protected int arcStep = -1;
    long lastOnArc;

    /** The address of its {@link ChildSpawnCounters}, or 0. */
    protected int childCounts;

    protected BulletOwner(WordHeap heap, BulletGroup group) {
        this.heap = heap;
        this.group = group;
    }

    @Override
    public final long nextChildStream(int idHash) {
        return CounterBasedRandom.childStream(stream, idHash, nextChildCount(idHash));
    }

    @Override
    public final int origin() {
        return origin;
    }

    final int nextChildCount(int idHash) {
        childCounts = ChildSpawnCounters.withRoomFor(heap, childCounts, idHash);
        return ChildSpawnCounters.next(heap, childCounts, idHash);
    }

    /** Hears that the last of its bullets has been removed. */
    protected abstract void lostLastBullet();
}
