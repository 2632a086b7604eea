package dev.kiln.runtime.internal.pattern;

import dev.kiln.runtime.internal.state.HandlerRunner;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The patterns that are anchored to one unit, each at a numbered place on it. */
public final class PatternMounts {
    /** What patterns are anchored to. Positions are in world units. */
    public interface Carrier {
        long handle();

        /** Whether a place can still carry a pattern. */
        boolean holds(int place);

        float placeX(int place);

        float placeY(int place);

        /** How it is turned, in degrees anticlockwise. */
        float angle();
    }

    private final PatternRunner runner;
    private final ScriptGuard guard;
    private final Carrier carrier;

    /** The handle of each pattern, and after it its place. */
    private long[] mounts = {};

    private int count;

    private final HandlerRunner<PatternInstance> loseAnchor = this::loseAnchor;

    public PatternMounts(PatternRunner runner, ScriptGuard guard, Carrier carrier) {
        this.runner = runner;
        this.guard = guard;
        this.carrier = carrier;
    }

    /** Spawns a pattern at a place, and returns its handle; or none, if the place is gone or the world is full. */
    public long add(int place, PatternType type, float angle, int mirrorMode, float size, int level) {
        guard.step(type.site);
        PatternInstance pattern =
                carrier.holds(place) ? runner.create(type, carrier.placeX(place), carrier.placeY(place), angle) : null;
        if (pattern != null) {
            pattern.sizeMultiplier = size;
            pattern.level = level;
            pattern.mirrorMode = mirrorMode;
            pattern.unit = carrier.handle();
            pattern.mounted = true;
            pattern.mountAngle = carrier.angle();
            append(pattern.handle, place);
        }
        return runner.launch(pattern);
    }

    /** Brings the patterns to their places, and forgets those that have finished or come loose. Only between scripts. */
    public void follow() {
        boolean anyLost = false;
        for (int i = 0, end = count; i < end; i++) {
            PatternInstance pattern = mounted(i);
            if (pattern != null) {
                follow(pattern, placeOf(i));
            }
            anyLost |= pattern == null;
        }
        if (anyLost) {
            forgetLost();
        }
    }

    private void forgetLost() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (mounted(i) != null) {
                mounts[2 * kept] = mounts[2 * i];
                mounts[2 * kept++ + 1] = placeOf(i);
            }
        }
        count = kept;
    }

    private void follow(PatternInstance pattern, int place) {
        pattern.mountAngle = carrier.angle();
        try {
            if (pattern.type.useAnchorPos(pattern)) {
                runner.carrying.moveTo(pattern, carrier.placeX(place), carrier.placeY(place));
            }
        } catch (ScriptFault fault) {
            guard.stopped(fault);
            runner.finish(pattern);
        }
    }

    /** Finishes the patterns of a type, or of any if it is null, in a range of places. */
    public void finish(@Nullable PatternType type, int firstPlace, int endPlace) {
        for (int i = 0, end = count; i < end; i++) {
            PatternInstance pattern = mounted(i);
            if (pattern != null
                    && placeOf(i) >= firstPlace
                    && placeOf(i) < endPlace
                    && (type == null || pattern.type == type)) {
                runner.finish(pattern);
            }
        }
    }

    /** Lets go of the patterns whose places are gone. They finish, unless they ask to stay where they are. */
    public void releaseLost() {
        for (int i = 0, end = count; i < end; i++) {
            PatternInstance pattern = mounted(i);
            if (pattern != null && !carrier.holds(placeOf(i))) {
                pattern.mounted = false;
                guard.run(loseAnchor, pattern);
            }
        }
    }

    private void loseAnchor(PatternInstance pattern) {
        if (pattern.type.despawnWhenAnchorInactive(pattern)) {
            runner.finish(pattern);
        }
    }

    private @Nullable PatternInstance mounted(int index) {
        PatternInstance pattern = runner.find(mounts[2 * index]);
        return pattern != null && pattern.mounted ? pattern : null;
    }

    public void archive(SnapshotArchive archive) {
        int saved = archive.of(count);
        count = archive.isLoading() ? 0 : count;
        for (int i = 0; i < saved; i++) {
            if (archive.isLoading()) {
                append(archive.of(0L), archive.of(0));
            } else {
                archive.of(mounts[2 * i]);
                archive.of(placeOf(i));
            }
        }
    }

    private int placeOf(int index) {
        return (int) mounts[2 * index + 1];
    }

    private void append(long pattern, int place) {
        if (2 * count == mounts.length) {
            mounts = Arrays.copyOf(mounts, 4 * count + 4);
        }
        mounts[2 * count] = pattern;
        mounts[2 * count++ + 1] = place;
    }
}
