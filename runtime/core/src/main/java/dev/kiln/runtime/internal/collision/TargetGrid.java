package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.spatial.CircleGrid;
import dev.kiln.runtime.internal.spatial.GeometricMean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The targets of a world but for the player, and an index that finds the few near a bullet however many there are. The index is
 * built once in a tick, and takes in one at a time the targets that a hit adds, moves or removes.
 */
public final class TargetGrid {
    /** How much further than the usual bullet one can reach, and still be looked up in a single cell. */
    private static final float SLACK = 1.2f;

    /** The index is built again once it holds this many circles more than twice those that it was built with. */
    private static final int SPARE_CIRCLES = 64;

    /** Room for this many circles is kept, however few targets there are. */
    private static final int MOST_KEPT = 1 << 13;

    /** In no set order. */
    private final List<Target> all = new ArrayList<>();

    /** By the id of a circle in the index. The circle is out of date unless its target has that id. */
    private Target[] indexed = {};

    private final List<Target> found = new ArrayList<>();
    private CircleGrid grid = new CircleGrid();

    /** How far the bullets that have been looked up since the index was built reach, which sets the slack of the next. */
    private final GeometricMean spans = new GeometricMean();

    private float slack;
    private boolean fresh;
    private int layers, mostCircles;
    private long added;

    public void add(Target target) {
        target.arrival = ++added;
        target.place = all.size();
        all.add(target);
        moved(target);
    }

    /** It does nothing to a target that is not there. */
    public void remove(Target target) {
        if (target.place != Target.NOWHERE) {
            Target last = all.remove(all.size() - 1);
            if (last != target) {
                last.place = target.place;
                all.set(last.place, last);
            }
            target.place = Target.NOWHERE;
            target.circle = Target.NOWHERE;
        }
    }

    /** Lets go of the targets that have been removed, if they are many.  */
    public void trim() {
        if (indexed.length > Math.max(MOST_KEPT, 8 * all.size())) {
            indexed = new Target[0];
            grid = new CircleGrid();
            found.clear();
            rebuild();
        }
    }

    /** Says that targets may have moved. */
    public void moved() {
        fresh = false;
    }

    /** Says that one target has moved, as a hit may move it while the hits of a tick are being settled. */
    public void moved(Target target) {
        if (fresh && target.place != Target.NOWHERE) {
            index(target);
            fresh = grid.size() < mostCircles;
        }
    }

    /** The targets on these layers whose circles may have overlapped a box in this tick, in no set order. The list is reused. */
    public List<Target> near(int onLayers, float xMin, float yMin, float xMax, float yMax) {
        return near(onLayers, xMin, yMin, xMax, yMax, Integer.MAX_VALUE);
    }

    /** The same, but it may stop once it has found some number. */
    List<Target> near(int onLayers, float xMin, float yMin, float xMax, float yMax, int most) {
        refresh();
        found.clear();
        for (int i = 0, count = grid.query(xMin, yMin, xMax, yMax, onLayers, most); i < count; i++) {
            Target target = indexed[grid.found(i)];
            if (target.circle == grid.found(i) && (target.layer() & onLayers) != 0) {
                found.add(target);
            }
        }
        return found;
    }

    /** At least the layers that have a target. */
    public int layers() {
        refresh();
        return layers;
    }

    /** A circle round all that each target has covered in this tick, and maybe some that are out of date. */
    CircleGrid circles() {
        refresh();
        return grid;
    }

    /** Hears that some bullets, which reach about so far from the middles of their steps, are being looked up. */
    void expect(int bullets, float span) {
        spans.add(span, bullets);
    }

    private void refresh() {
        if (!fresh) {
            rebuild();
        }
    }

    @OutOfLine
    private void rebuild() {
        fresh = true;
        layers = 0;

        grid.clear();
        for (int i = 0; i < all.size(); i++) {
            index(all.get(i));
        }
        mostCircles = all.isEmpty() ? 0 : 2 * all.size() + SPARE_CIRCLES;
        slack = spans.isEmpty() ? slack : spans.value() * SLACK;
        spans.clear();
        if (!all.isEmpty()) {
            grid.build(slack);
        }
    }

    private void index(Target target) {
        layers |= target.layer();

        target.circle = grid.add(target.x(), target.y(), target.sweptRadius(), target.layer());
        if (target.circle == indexed.length) {
            indexed = Arrays.copyOf(indexed, 2 * target.circle + 16);
        }
        // Most keep their ids from tick to tick, and storing a reference costs the collector far more than reading one.
        if (indexed[target.circle] != target) {
            indexed[target.circle] = target;
        }
    }
}
