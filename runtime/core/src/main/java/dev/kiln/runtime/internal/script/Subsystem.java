package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.content.Content;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.UsageTally;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A part of a stage that exists only in worlds whose content uses it, and so costs the others nothing. */
public interface Subsystem {
    /** Names a subsystem, for {@link RunningWorld#system}. */
    record Key<T extends Subsystem>(SubsystemOrder order, Class<T> type, Function<RunningWorld, T> factory)
            implements Content {
        @Override
        public String id() {
            return order.name();
        }
    }
    /** Runs at the start of a tick, before patterns. */
    default void beforePatterns() {}
    /** Runs after that, and also at the start of each tick of any other group. */
    default void beforeGroup(BulletGroup group) {}

    /** Runs once bullets have moved, before their hits are settled. */
    default void afterMovement() {}
    /** Runs once hits and bounds are settled, before lifetimes. */
    default void afterHits() {}
    /** Hears of a new bullet that carries a copy of its pattern's attachment, or of its parent's. */
    default void bulletInherited(Bullet bullet) {}

    /** What the scripts of a bullet or pattern at a point see as the player, if its attachment is this subsystem's. */
    default @Nullable Player playerFor(int attachment, float x, float y) {
        return null;
    }

    /** The line of content that answers for a bullet in the world's budgets, if its attachment is this subsystem's. */
    default @Nullable String siteOf(int attachment) {
        return null;
    }

    /** Hears that the world is being cleared of bullets, after which nothing that is under way may fire. */
    default void ceaseFire() {}

    /** Hears that a bullet with an attachment has started to despawn, or is being removed. */
    default void bulletEnded(Bullet bullet) {}
    /** Draws what lies behind every depth level. */
    default void drawBackdrop(DrawList list, float lag) {}

    /** Draws what it has at one depth level, over that level's bullets, {@code lag} of a tick before the latest. */
    default void draw(DrawList list, int depth, float lag) {}
    /** Adds the outlines of whatever of its own can be hit and is no unit, for tools. */
    default void outline(DrawList list, float thickness) {}

    /** What its own objects count for in the world's budget of memory. It takes constant time. */
    default long bytes() {
        return 0;
    }

    /** Counts its objects, and their blocks in the heap, against their definitions. */
    default void tallyBytes(UsageTally holdings) {}

    /** Frees at once whatever it would otherwise free at its leisure. */
    default void dropLingering() {}

    /** Gives memory back, if it holds much that it no longer uses. This changes nothing that a world does. */
    default void trim() {}

    /** Removes whatever it has of the definitions that have used up a budget. */
    default void removeRunaways() {}

    /** Whether it is as it was when made, and so no part of a snapshot or a hash. */
    boolean isIdle();
    /** Makes it idle. */
    void clear();
    /** Passes all its state through an archive. Before loading it is cleared, and bullets and patterns are loaded. */
    void archive(SnapshotArchive archive);
}
