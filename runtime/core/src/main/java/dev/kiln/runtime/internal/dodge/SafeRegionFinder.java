package dev.kiln.runtime.internal.dodge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Finds the connected patches of a grid that nothing has touched. Cells are numbered row by row. */
final class SafeRegionFinder {
    private SafeRegionFinder() {}

    /** The innermost cell of each of the roomiest patches, roomiest first. */
    static List<Integer> centres(int[] touches, int columns, int most) {
        int[] depths = depths(touches, columns);
        List<Integer> centres = new ArrayList<>();
        int[] queue = new int[touches.length];
        BitSet seen = new BitSet();
        for (int first = 0; first < touches.length; first++) {
            if (touches[first] != 0 || seen.get(first)) {
                continue;
            }
            int centre = first;
            queue[0] = first;
            seen.set(first);
            for (int head = 0, tail = 1; head < tail; head++) {
                centre = depths[queue[head]] > depths[centre] ? queue[head] : centre;
                for (int cell : neighbours(queue[head], columns, touches.length)) {
                    if (cell >= 0 && touches[cell] == 0 && !seen.get(cell)) {
                        seen.set(cell);
                        queue[tail++] = cell;
                    }
                }
            }
            centres.add(centre);
        }
        centres.sort(Comparator.comparingInt(cell -> -depths[cell]));
        return centres.subList(0, Math.min(most, centres.size()));
    }

    /** How many steps along rows and columns each cell is from one that was touched, or from outside. */
    private static int[] depths(int[] touches, int columns) {
        int[] depths = new int[touches.length];
        Arrays.setAll(depths, cell -> touches[cell] == 0 ? touches.length : 0);
        // One pass each way is enough, since a shortest path can take all its steps back before any of those forward.
        for (int step = 0; step < 2 * touches.length; step++) {
            int cell = step < touches.length ? step : 2 * touches.length - 1 - step;
            for (int neighbour : neighbours(cell, columns, touches.length)) {
                depths[cell] = Math.min(depths[cell], neighbour < 0 ? 1 : depths[neighbour] + 1);
            }
        }
        return depths;
    }

    /** A neighbour that is outside the grid is negative. */
    private static int[] neighbours(int cell, int columns, int cells) {
        return new int[] {
            cell % columns == 0 ? -1 : cell - 1,
            cell % columns == columns - 1 ? -1 : cell + 1,
            cell - columns,
            cell + columns < cells ? cell + columns : -1
        };
    }
}
