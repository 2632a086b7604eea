package dev.kiln.runtime.internal.arcade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The touches predicted in one frame, earliest first, and the pairs that have reacted in it. */
final class ContactQueue {
    /** Two objects by their places in object order, the earlier first. */
    static final class Touch {
        double time;
        int first, second;

        /** The side of the first object that is touched. */
        BoxSide side = BoxSide.TOP;

        private int firstCourse, secondCourse;
        private @Nullable Touch earlierOfFirst, earlierOfSecond;
    }

    private static final Comparator<Touch> ORDER = Comparator.<Touch>comparingDouble(touch -> touch.time)
            .thenComparingInt(touch -> touch.first)
            .thenComparingInt(touch -> touch.second);

    private final PriorityQueue<Touch> queue = new PriorityQueue<>(ORDER);
    private final List<Touch> pool = new ArrayList<>();
    private int used;

    /** For each object: how often its course has changed, its latest reaction, and how many it has had. */
    private final int[] courses;

    private final @Nullable Touch[] latest;
    private final int[] reactions;

    ContactQueue(int objects) {
        courses = new int[objects];
        latest = new Touch[objects];
        reactions = new int[objects];
    }

    void add(GameObject first, GameObject second, double time, BoxSide side) {
        if (used == pool.size()) {
            pool.add(new Touch());
        }
        Touch touch = pool.get(used++);
        touch.time = time;
        touch.first = first.index;
        touch.second = second.index;
        touch.side = side;
        touch.firstCourse = courses[first.index];
        touch.secondCourse = courses[second.index];
        queue.add(touch);
    }

    /** Forgets what was predicted for an object. */
    void cancel(GameObject object) {
        courses[object.index]++;
    }

    /** The next touch that still stands, whose pair from then on has reacted; or null. */
    @Nullable
    Touch take() {
        for (Touch touch = queue.poll(); touch != null; touch = queue.poll()) {
            if (touch.firstCourse == courses[touch.first]
                    && touch.secondCourse == courses[touch.second]
                    && !haveReacted(touch.first, touch.second)) {
                touch.earlierOfFirst = latest[touch.first];
                touch.earlierOfSecond = latest[touch.second];
                latest[touch.first] = touch;
                latest[touch.second] = touch;
                reactions[touch.first]++;
                reactions[touch.second]++;
                return touch;
            }
        }
        return null;
    }

    boolean haveReacted(int first, int second) {
        int quieter = reactions[first] < reactions[second] ? first : second;
        for (Touch touch = latest[quieter];
                touch != null;
                touch = touch.first == quieter ? touch.earlierOfFirst : touch.earlierOfSecond) {
            if (touch.first == first && touch.second == second) {
                return true;
            }
        }
        return false;
    }

    void clear() {
        queue.clear();
        for (; used > 0; used--) {
            Touch touch = pool.get(used - 1);
            latest[touch.first] = null;
            latest[touch.second] = null;
            reactions[touch.first] = 0;
            reactions[touch.second] = 0;
        }
    }
}
