package dev.kiln.runtime.internal.spatial;

import dev.kiln.runtime.internal.state.HandleList;
import java.util.Arrays;

/**
 * Finds which of many squares overlap, in time that grows in line with their number. Each square is in one of 32 groups, and is
 * active or passive. Squares of one group never pair, nor do two passive ones, and a crowd of those costs no more for being in
 * one place.
 */
public final class PairFinder {
    private static final int MAX_PAIRS = 1 << 18;

    /** How much larger than the usual square one can be, and still be looked up in a single cell. */
    private static final float SLACK = 1.2f;

    /** The active squares of one group, or its passive ones. */
    private static final class Squares {
        float[] x = {}, y = {}, half = {};
        int[] names = {};
        int count;

        void add(int name, float atX, float atY, float halfSide) {
            if (count == names.length) {
                names = Arrays.copyOf(names, count + count / 2 + 16);
                x = Arrays.copyOf(x, names.length);
                y = Arrays.copyOf(y, names.length);
                half = Arrays.copyOf(half, names.length);
            }
            x[count] = atX;
            y[count] = atY;
            half[count] = halfSide;
            names[count++] = name;
        }
    }

    private final Squares[] active = new Squares[Integer.SIZE], passive = new Squares[Integer.SIZE];
    private final GeometricMean usualHalf = new GeometricMean();
    private final CircleGrid grid = new CircleGrid();

    /** The names of the squares in the grid, by id. */
    private final HandleList gridded = new HandleList();

    private int[] sifted = {};

    /** The groups that have an active square, and those that have a passive one, as bits. */
    private int activeGroups, passiveGroups;

    public PairFinder() {
        Arrays.setAll(active, group -> new Squares());
        Arrays.setAll(passive, group -> new Squares());
    }

    public void clear() {
        for (int group = 0; group < Integer.SIZE; group++) {
            active[group].count = 0;
            passive[group].count = 0;
        }
        activeGroups = 0;
        passiveGroups = 0;
    }

    /** Adds a square by its centre and half its side. Its name is whatever the caller knows it by. */
    public void add(int name, float x, float y, float half, int group, boolean isActive) {
        (isActive ? active : passive)[group].add(name, x, y, half);
        activeGroups |= isActive ? 1 << group : 0;
        passiveGroups |= isActive ? 0 : 1 << group;
    }

    /** Replaces a list's contents with the two names of each overlap, in no set order. */
    public void find(HandleList pairs) {
        pairs.clear();
        usualHalf.clear();
        for (int group = 0; group < Integer.SIZE; group++) {
            usualHalf.addAll(active[group].half, active[group].count);
            usualHalf.addAll(passive[group].half, passive[group].count);
        }
        pairAmong(activeGroups | passiveGroups, pairs);
    }

    /** Whether the pairs that were found are past the limit, and so may be only some of those that there are. */
    public static boolean hasTooMany(HandleList pairs) {
        return pairs.size() > 2 * MAX_PAIRS;
    }

    /** Pairs one half of some groups with the other, and then each half within itself. */
    private void pairAmong(int groups, HandleList pairs) {
        int others = groups;
        for (int left = Integer.bitCount(groups) / 2; left > 0; left--) {
            others &= others - 1;
        }
        int some = groups & ~others;
        if (some != 0) {
            pairAcross(some & activeGroups, others & activeGroups, others & passiveGroups, pairs);
            pairAcross(others & activeGroups, 0, some & passiveGroups, pairs);
            pairAmong(some, pairs);
            pairAmong(others, pairs);
        }
    }

    /** Pairs the active squares of some groups with the active squares of others, and with the passive ones of others again. */
    private void pairAcross(int groups, int withActive, int withPassive, HandleList pairs) {
        if (groups == 0 || (withActive | withPassive) == 0) {
            return;
        }
        grid.clear();
        gridded.clear();
        for (int left = groups; left != 0; left &= left - 1) {
            Squares squares = active[Integer.numberOfTrailingZeros(left)];
            for (int i = 0; i < squares.count; i++) {
                grid.add(squares.x[i], squares.y[i], squares.half[i], CircleGrid.EVERY_LAYER);
                gridded.add(squares.names[i]);
            }
        }
        grid.build(usualHalf.value() * SLACK);
        for (int left = withActive; left != 0; left &= left - 1) {
            lookUp(active[Integer.numberOfTrailingZeros(left)], pairs);
        }
        for (int left = withPassive; left != 0; left &= left - 1) {
            lookUp(passive[Integer.numberOfTrailingZeros(left)], pairs);
        }
    }

    private void lookUp(Squares squares, HandleList pairs) {
        if (sifted.length < squares.count) {
            sifted = new int[squares.names.length];
        }
        for (int at = 0, kept = grid.sift(squares.x, squares.y, squares.half, squares.count, sifted);
                at < kept && !hasTooMany(pairs);
                at++) {
            int i = sifted[at];
            float x = squares.x[i], y = squares.y[i], half = squares.half[i];
            for (int n = grid.query(x - half, y - half, x + half, y + half, CircleGrid.EVERY_LAYER) - 1; n >= 0; n--) {
                pairs.add(gridded.get(grid.found(n)));
                pairs.add(squares.names[i]);
            }
        }
    }
}
