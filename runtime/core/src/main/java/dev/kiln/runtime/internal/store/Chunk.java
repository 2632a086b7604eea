package dev.kiln.runtime.internal.store;

import dev.kiln.runtime.internal.math.Ticks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some four thousand bullets of one pool, in the order they joined it, as a column for each field. A removed bullet
 * leaves a tombstone with slot 0 until enough have gathered to be worth squeezing out. Columns that the pool's motion
 * does not need are empty.
 */
public final class Chunk {
    /** With an array's header, a whole and odd number of cache lines: columns align alike, but on different cache sets. */
    public static final int CAPACITY = 4140;
    /** The shortest run of one age that is worth a vector loop of its own. */
    private static final int LONG_RUN = 48;

    /** The longest run that is quicker to walk than to search. */
    private static final int SHORT_RUN = 8;

    private static final float[] ABSENT = {};
    public final Pool pool;
    final int id;
    private final List<float[]> columns = new ArrayList<>();
    public final int[] slot = new int[CAPACITY];
    /** A tabled bullet's row in {@link Ages} is its origin plus the step count. */
    public final int[] origin = new int[CAPACITY];

    public final float[] x = column(true);
    public final float[] y = column(true);
    public final float[] vx = column(true);
    public final float[] vy = column(true);
    public final float[] facing = column(true);
    /** Tabled: the spawn direction. Homing: the velocity gained in a step, in x alone. Otherwise: that gain as a vector. */
    public final float[] pushX;

    public final float[] pushY;
    /** One minus the friction. */
    public final float[] keep;

    public final float[] impulseX;
    public final float[] impulseY;
    public final float[] impulseKeep;
    /** Seconds a step for which velocity moves the bullet: a tick, or 0. */
    public final float[] flow;

    public final float[] targetX;
    public final float[] targetY;
    public final float[] lerp;
    /** What the latest step moved it. In the other motions that is its velocity for a tick. */
    public final float[] stepX;

    public final float[] stepY;
    /** What its pattern has carried it ahead of its next step, which will count that as its own. */
    public final float[] carriedX;

    public final float[] carriedY;
    /** One of the rules of {@link Turning}, and that rule's rate and angle. */
    public final float[] turnRule;

    public final float[] turnRate;
    public final float[] turnGoal;
    /** What the latest step turned it. */
    public final float[] turned;

    public final Extremes extremes = new Extremes();
    public final Watch watch = new Watch();
    public final Glides glides = new Glides(this);
    /** Whether every bullet's margin is the one in its table. */
    boolean marginsTabled;
    /** Where each span ends. A span is one long run of an age or, if its end is negated, several short ones. */
    final int[] spanEnds = new int[2 * (CAPACITY / LONG_RUN) + 2];

    /** The extremes last covered, which never change. */
    private @Nullable Extremes covered;

    /** A bit for each entry, set if it is a tombstone. */
    private final long[] graves = new long[CAPACITY / Long.SIZE + 1];

    private int spans;
    /** How many entries the spans cover, and where the last run among them starts. */
    private int spanned, lastRun;

    private int count;
    private int dead;

    Chunk(Pool pool, int id) {
        this.pool = pool;
        this.id = id;
        Motion motion = pool.motion();
        boolean general = motion.isGeneral();
        pushX = column(motion != Motion.DRIFT);
        pushY = column(motion != Motion.DRIFT && motion != Motion.HOMING);
        keep = column(motion != Motion.DRIFT && !motion.isTabled());
        impulseX = column(general);
        impulseY = column(general);
        impulseKeep = column(general);
        flow = column(general);
        targetX = column(general);
        targetY = column(general);
        lerp = column(general);
        stepX = column(general);
        stepY = column(general);
        carriedX = column(general);
        carriedY = column(general);
        turnRule = column(pool.turns());
        turnRate = column(pool.turns());
        turnGoal = column(pool.turns());
        turned = column(pool.turns());
        reset();
    }

    private float[] column(boolean needed) {
        if (!needed) {
            return ABSENT;
        }
        float[] column = new float[CAPACITY];
        columns.add(column);
        return column;
    }
    /** Entries, tombstones included. */
    public int count() {
        return count;
    }

    /** What one entry takes in all its columns. */
    public int bytesPerEntry() {
        return 2 * Integer.BYTES + columns.size() * Float.BYTES;
    }

    int live() {
        return count - dead;
    }

    public float stepX(int index) {
        return stepX.length == 0 ? vx[index] * Ticks.DT : stepX[index];
    }

    public float stepY(int index) {
        return stepY.length == 0 ? vy[index] * Ticks.DT : stepY[index];
    }
    /** Widens its extremes to cover others. */
    public void cover(Extremes others) {
        if (others != covered) {
            covered = others;
            if (!extremes.covers(others)) {
                extremes.cover(others);
                watch.expire();
            }
        }
    }

    /** Widens its extremes to cover one bullet's motion. */
    public void coverMotion(float gain, float kept) {
        if (!(Math.abs(gain) <= extremes.gain && kept >= extremes.leastKeep && kept <= extremes.mostKeep)) {
            extremes.coverMotion(gain, kept);
            watch.expire();
        }
    }

    /** Widens its extremes to cover one bullet's shape. */
    public void coverShape(float reach, float margin) {
        if (reach > extremes.reach || margin < extremes.margin) {
            extremes.coverShape(reach, margin);
            watch.expire();
        }
    }

    /** Covers every shape that another chunk does. */
    public void coverShapesOf(Chunk other) {
        coverShape(other.extremes.reach, other.extremes.margin);
    }

    /** Whether tables hold the shapes of all its bullets, and its extremes therefore cover every one. */
    public boolean hasTabledMargins() {
        return marginsTabled;
    }

    /** Notes that some bullet's margin is no longer the one in its table. */
    public void untableMargins() {
        if (marginsTabled) {
            marginsTabled = false;
            watch.expire();
        }
    }

    void reset() {
        for (int c = 0; c < columns.size(); c++) {
            Arrays.fill(columns.get(c), 0, count, 0);
        }
        count = 0;
        forgetLayout();
        extremes.reset();
        covered = null;
        marginsTabled = true;
        watch.expire();
    }
    /** Adds an entry whose every column is zero. */
    int append(int bulletSlot) {

        slot[count] = bulletSlot;
        return count++;
    }
    /** Leaves a tombstone, at rest at a point where it will seldom be watched. */
    void bury(int index, float restX, float restY) {
        glides.stop(index);
        slot[index] = 0;
        x[index] = restX;
        y[index] = restY;
        vx[index] = 0;
        vy[index] = 0;
        if (pushX.length != 0) {
            pushX[index] = 0;
        }
        if (pushY.length != 0) {
            pushY[index] = 0;
        }
        if (flow.length != 0) {
            flow[index] = 0;
            lerp[index] = 0;
        }
        graves[index / Long.SIZE] |= 1L << index;
        dead++;
    }

    private void forgetLayout() {
        Arrays.fill(graves, 0);
        dead = 0;
        spans = 0;
        spanned = 0;
        lastRun = 0;
    }

    /** The first tombstone from an entry on; or, if there is none before the end, the end. */
    public int nextGrave(int from, int end) {
        for (int at = from; at < end; at = (at | (Long.SIZE - 1)) + 1) {
            long ahead = graves[at / Long.SIZE] >>> at;
            if (ahead != 0) {
                return Math.min(end, at + Long.numberOfTrailingZeros(ahead));
            }
        }
        return end;
    }

    /** Where the run of entries ends that share an entry's origin, and so its type and age. */
    public int runEnd(int from) {
        int end = from + 1;
        for (int near = Math.min(count, from + SHORT_RUN); end < near; end++) {
            if (origin[end] != origin[from]) {
                return end;
            }
        }
        int same = Arrays.mismatch(origin, end - 1, count - 1, origin, end, count);
        return same < 0 ? count : end + same;
    }

    boolean isSparse() {
        return dead * 4 > count;
    }
    /** Moves the live bullets of {@code source}, in order, to the end of this chunk; or, if it is this one, to its start. */
    void absorb(Chunk source, int[] survivors, Places places) {
        int moved = 0;
        for (int i = 0; i < source.count; i++) {
            survivors[moved] = i;
            moved += Integer.signum(source.slot[i]);
        }
        int oldCount = count;
        int first = source == this ? 0 : count;
        count = first + moved;
        for (int c = 0; c < columns.size(); c++) {
            float[] to = columns.get(c);
            gather(source.columns.get(c), survivors, moved, to, first);
            Arrays.fill(to, count, Math.max(count, oldCount), 0);
        }
        for (int i = 0; i < moved; i++) {
            origin[first + i] = source.origin[survivors[i]];
            slot[first + i] = source.slot[survivors[i]];
            places.set(slot[first + i], this, first + i);
        }
        if (source == this) {
            forgetLayout();
        }
        glides.absorb(source.glides, survivors, moved, first);
        extremes.cover(source.extremes);
        marginsTabled &= source.marginsTabled;
        watch.expire();
    }

    private static void gather(float[] from, int[] indices, int count, float[] to, int first) {
        for (int i = 0; i < count; i++) {
            to[first + i] = from[indices[i]];
        }
    }
    /** The number of spans, extended over any entries that have joined. */
    int spans() {
        if (spanned == count) {
            return spans;
        }
        // The last run may have grown, so it is taken out of its span and measured again.
        if (spans > 0 && lastRun > (spans > 1 ? Math.abs(spanEnds[spans - 2]) : 0)) {
            spanEnds[spans - 1] = -lastRun;
        } else if (spans > 0) {
            spans--;
        }
        spanned = count;
        for (int start = lastRun, end; start < count; start = end) {
            lastRun = start;
            end = runEnd(start);
            boolean isShort = end - start < LONG_RUN;
            if (isShort && spans > 0 && spanEnds[spans - 1] < 0) {
                spans--;
            }
            spanEnds[spans++] = isShort ? -end : end;
        }
        return spans;
    }
}
