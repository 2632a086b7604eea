package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Player;
import java.util.ArrayList;
import java.util.List;

/**
 * Bullets and patterns that share a clock. A world's own group steps once in each tick. An XML game has more, which step
 * only while their state is on top, and at their own rate.
 */
public final class BulletGroup {
    /** The value of {@link #entering} while no keyframes are being entered. */
    static final long NOT_ENTERING = Long.MAX_VALUE;

    /** Its place among its world's groups. The world's own is 0. */
    public final int number;

    /** What its scripts take for the player. */
    public final Player player;

    /** Whether it is left out of drawing and of queries by area. */
    public boolean hidden;

    /** Whether it ticks once in each tick of its world, so that it can be drawn between two. */
    public boolean keepsPace = true;

    /** Ticks that it has completed. */
    public int ticks;

    /** Steps that its bullets have begun. Patterns run before their tick's step. */
    public int step;

    /** Whether its tick is under way, whether its patterns have had their turn, and whether movement is still to come. */
    public boolean ticking, patternsRan, beforeMovement;

    /** The bullet whose turn it is to enter a keyframe. Those with greater handles have yet to have theirs. */
    long entering = NOT_ENTERING;

    /** Set when a bullet whose turn is yet to come may have become due to enter a keyframe. */
    boolean dueChanged;

    /** Whether a pattern has swung its bullets fast in the tick under way. */
    boolean arcs;

    /** The bullets that have finished despawning, and go at the end of its tick. */
    final HandleList spent = new HandleList();

    /** In the order that they were made, so that one can be added while they are being walked. */
    final List<BulletPool> pools = new ArrayList<>();

    private final List<BulletPool> drawingOrder = new ArrayList<>();

    BulletGroup(int number, Player player) {
        this.number = number;
        this.player = player;
    }

    public int poolCount() {
        return pools.size();
    }

    public BulletPool pool(int index) {
        return pools.get(index);
    }

    /** Its pools by depth, and within one depth in a steady order. */
    public BulletPool poolInDrawingOrder(int index) {
        return drawingOrder.get(index);
    }

    void addedPool() {
        BulletPool added = pools.get(pools.size() - 1);
        int at = drawingOrder.size();
        while (at > 0 && drawingOrder.get(at - 1).compareTo(added) > 0) {
            at--;
        }
        drawingOrder.add(at, added);
    }

    /** Whether the tick under way has moved its bullets. */
    public boolean hasMoved() {
        return step > ticks && !beforeMovement;
    }

    /** Whether any of its bullets may need a {@link BulletArcSweep}. An arc lies within half a step of the middle of that step. */
    public boolean hasArcs() {
        return arcs;
    }

    public void endTick() {
        player.endTick();
        restAt(ticks + 1);
    }

    /** Puts its clock between two ticks, as if nothing had been under way. */
    void restAt(int tickCount) {
        ticks = tickCount;
        step = tickCount;
        ticking = false;
        patternsRan = false;
        beforeMovement = false;
        entering = NOT_ENTERING;
        arcs = false;
        spent.clear();
    }
}
