package dev.kiln.runtime.internal.spatial;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import java.util.Arrays;

/**
 * A broad phase over circles that stand still while it is queried.
 *
 * <p>A circle is listed in every cell that it comes within some slack of, so a query no larger than the slack reads one cell.
 * Circles of like size share a level whose cells suit them, and cells are hashed, so neither one giant nor one far away makes
 * the others slower to find. Cells and slack change only its speed.
 */
public final class CircleGrid {
    public static final int EVERY_LAYER = -1;

    /** So many circles in one place are a crowd, which callers must not go through for nothing. */
    public static final int CROWD = 16;

    /** Each level's cells are four times as wide as those of the one before, but the last has just one cell. */
    private static final int LEVELS = 10, USUAL_LEVEL = 2;

    /** The side of a cell of the usual level, in radii of the usual circle with its slack; and at least. */
    private static final float CELL_RADII = 2.5f, LEAST_CELL = 1;

    /** A small table is kept mostly empty, so that most queries end at once. A large one must fit the cache. */
    private static final int MOST_BUCKETS_A_CIRCLE = 64, LEAST_BUCKETS_A_CIRCLE = 8, SMALL_TABLE = 1 << 15;

    /** Room for rounding, as a share of the numbers that are summed; and a length that is safe to do sums with. */
    private static final float ROUNDING = 1e-6f, FAR = 1e30f;

    /** Up to so many circles are tried one by one, unless more than so many squares are sifted at once. */
    private static final int FEW_CIRCLES = 8, FEW_SQUARES = 16;

    /** A length that is safe to square. */
    private static final float HUGE = 0x1p60f;

    /** The words of a circle. The floats among them are kept as bits, so that all four share a cache line. */
    private static final int X = 0, Y = 1, RADIUS = 2, LAYERS = 3, WORDS = 4;

    /** The words of a link in a bucket's chain. No link lies at {@link #END}. */
    private static final int CIRCLE = 0, NEXT = 1, LINK_WORDS = 2, END = 0;

    private final GridCells[] levels = new GridCells[LEVELS];
    /** How many levels above the one that suits it each circle lies. */
    private final int coarser;

    private final GeometricMean usualRadius = new GeometricMean();
    private final CrowdedCellBounds longChains = new CrowdedCellBounds();
    private int[] circles = {};
    private int count;

    /** Whether it can be queried, and whether that goes through cells. */
    private boolean built, hasCells;

    private float slack, finestCellsPerUnit;

    /** The levels that hold a circle, as bits. */
    private int usedLevels;

    /** The first link of each bucket. The last is never read, and takes the links that are not wanted. */
    private int[] chains = {};

    private int[] links = new int[16 * LINK_WORDS];
    private int lastLink;

    /** What the latest query found, and for each circle whether it is among those. */
    private int[] found = {};

    private boolean[] isFound = {};
    private int foundCount, mostFound;

    /** A grid for many queries. */
    public CircleGrid() {
        this(0);
    }

    /** A grid with wider cells, which is quicker to build and slower to query. */
    public static CircleGrid forFewQueries() {
        return new CircleGrid(1);
    }

    private CircleGrid(int coarser) {
        this.coarser = coarser;
        Arrays.setAll(levels, level -> new GridCells());
    }

    public void clear() {
        count = 0;
        usedLevels = 0;
        built = false;
        hasCells = false;
        usualRadius.clear();
    }

    public int size() {
        return count;
    }

    /** Adds a circle on some layers, given as bits, and returns its id: the number that were added before it. */
    public int add(float x, float y, float radius, int layers) {
        if (count == found.length) {
            found = Arrays.copyOf(found, count + count / 2 + 16);
            isFound = new boolean[found.length];
            circles = Arrays.copyOf(circles, found.length * WORDS);
        }
        int at = count * WORDS;
        circles[at + X] = Float.floatToRawIntBits(x);
        circles[at + Y] = Float.floatToRawIntBits(y);
        circles[at + RADIUS] = Float.floatToRawIntBits(radius);
        circles[at + LAYERS] = layers;
        usualRadius.add(radius, 1);
        count++;
        if (hasCells) {
            link(count - 1);
        } else if (built && count > FEW_CIRCLES) {
            layCells();
        }
        return count - 1;
    }

    /**
     * Lays out cells that suit the circles so far, after which it can be queried. A few more may still be added.
     *
     * @param usualSpan half the side of the largest query that is to be as quick as one of a point
     */
    public void build(float usualSpan) {
        slack = usualSpan;
        built = true;
        if (count > FEW_CIRCLES) {
            layCells();
        }
    }

    @OutOfLine
    private void layCells() {
        long wanted = Math.max(
                coarser == 0 ? (long) LEAST_BUCKETS_A_CIRCLE * count : count,
                Math.min((count + 1L) * MOST_BUCKETS_A_CIRCLE, SMALL_TABLE));
        int buckets = 2 * Integer.highestOneBit((int) wanted - 1);
        if (chains.length <= buckets) {
            chains = new int[buckets + 1];
        }
        Arrays.fill(chains, 0, buckets, END);
        float finest = Math.max(LEAST_CELL, CELL_RADII * (usualRadius.value() + slack)) / (1 << (2 * USUAL_LEVEL));
        finestCellsPerUnit = 1 / finest;
        for (int level = 0; level < LEVELS; level++) {
            levels[level].lay(level == LEVELS - 1 ? Float.POSITIVE_INFINITY : finest * (1 << (2 * level)), buckets);
        }
        lastLink = END;
        longChains.clear();
        hasCells = true;
        for (int id = 0; id < count; id++) {
            link(id);
        }
    }

    /**
     * Rules out most of many squares at once, by their centres and half their sides. It writes the indices of the rest into an
     * array, in order, and returns how many they are.
     */
    @OutOfLine
    public int sift(float[] x, float[] y, float[] span, int squares, int[] into) {
        if (!hasCells && squares <= FEW_SQUARES) {
            for (int i = 0; i < squares; i++) {
                into[i] = i;
            }
            return squares;
        }
        if (!hasCells) {
            layCells();
        }
        int limit = Float.floatToRawIntBits(slack);
        for (int i = 0; i < squares; i++) {
            into[i] = (limit - (Float.floatToRawIntBits(span[i]) & Integer.MAX_VALUE)) >>> 31;
        }
        for (int left = usedLevels; left != 0; left &= left - 1) {
            markOccupied(levels[Integer.numberOfTrailingZeros(left)], x, y, squares, into);
        }
        int kept = 0;
        for (int i = 0; i < squares; i++) {
            // No branch, since whether a square is kept is a toss-up.
            int mark = into[i];
            into[kept] = i;
            kept += -mark >>> 31;
        }
        return kept;
    }

    /** Finds the circles on some layers whose boxes overlap a box, in no set order, and returns how many there are. */
    public int query(float xMin, float yMin, float xMax, float yMax, int layers) {
        return query(xMin, yMin, xMax, yMax, layers, Integer.MAX_VALUE);
    }

    /** The same, but it may stop once it has found some number. */
    @OutOfLine
    public int query(float xMin, float yMin, float xMax, float yMax, int layers, int most) {
        foundCount = 0;
        mostFound = most;
        boolean searched = hasCells;
        for (int left = usedLevels; left != 0 && searched; left &= left - 1) {
            searched = search(levels[Integer.numberOfTrailingZeros(left)], xMin, yMin, xMax, yMax, layers);
        }
        for (int id = 0; id < count && !searched && foundCount < most; id++) {
            consider(id, xMin, yMin, xMax, yMax, layers);
        }
        for (int i = 0; i < foundCount; i++) {
            isFound[found[i]] = false;
        }
        return foundCount;
    }

    /** The id of one of those that the latest query found. */
    public int found(int number) {
        return found[number];
    }

    /**
     * False only if a circle touches none on some layers, as it goes from one side of a point to the other by an offset,
     * and comes near no crowd.
     *
     * @param length at least that of the offset
     * @param span that length plus the circle's radius
     */
    public boolean mayBeSweptBy(float x, float y, float offsetX, float offsetY, float length, float span, int layers) {
        float radius = span - length + span * ROUNDING;
        if (!(hasCells && span <= slack)) {
            return mayBeSweptInBox(x, y, offsetX, offsetY, length, radius, layers);
        }
        int seen = 0;
        for (int left = usedLevels; left != 0; left &= left - 1) {
            GridCells cells = levels[Integer.numberOfTrailingZeros(left)];
            for (int link = chains[cells.bucket(cells.at(x), cells.at(y))]; link != END; link = links[link + NEXT]) {
                int id = links[link + CIRCLE];
                if (++seen == CROWD) {
                    return mayBeSweptInBox(x, y, offsetX, offsetY, length, radius, layers);
                }
                if (mayBeSwept(id, x, y, offsetX, offsetY, length, radius)
                        && (circles[id * WORDS + LAYERS] & layers) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a circle is near enough both to the middle of a way and to the line of it. */
    private boolean mayBeSwept(int id, float x, float y, float offsetX, float offsetY, float length, float radius) {
        float toX = word(id, X) - x, toY = word(id, Y) - y, reach = radius + word(id, RADIUS), most = reach + length;
        // Two signs in one test, since each alone is a toss-up.
        int apart = Float.floatToRawIntBits(most * most - Vectors.distSqr(toX, toY))
                | Float.floatToRawIntBits(reach * length - Math.abs(toX * offsetY - toY * offsetX));
        return apart >= 0 || !(most < HUGE);
    }

    private boolean mayBeSweptInBox(
            float x, float y, float offsetX, float offsetY, float length, float radius, int layers) {
        float spanX = radius + Math.abs(offsetX), spanY = radius + Math.abs(offsetY);
        int near = query(x - spanX, y - spanY, x + spanX, y + spanY, layers, CROWD);
        for (int i = 0; i < near; i++) {
            if (near >= CROWD || mayBeSwept(found[i], x, y, offsetX, offsetY, length, radius)) {
                return true;
            }
        }
        return false;
    }

    private void link(int id) {
        float x = word(id, X), y = word(id, Y), reach = word(id, RADIUS) + slack;
        reach += (reach + Math.abs(x) + Math.abs(y)) * ROUNDING;
        reach = reach < FAR ? reach : FAR;
        // The finest level at which it is less than two cells wide.
        int level =
                Scalars.clamp(((Math.getExponent(2 * reach * finestCellsPerUnit) + 1) >> 1) + coarser, 0, LEVELS - 1);
        usedLevels |= 1 << level;
        GridCells cells = levels[level];
        int left = cells.at(x - reach),
                right = cells.at(x + reach),
                bottom = cells.at(y - reach),
                top = cells.at(y + reach);
        if (((right - left) | (top - bottom)) >>> 1 == 0) {
            // Most lie in one, two or four cells. Which of those is a toss-up, so it takes no branch.
            int wide = right - left, tall = top - bottom;
            link(id, cells.bucket(left, bottom), 1);
            link(id, cells.bucket(right, bottom), wide);
            link(id, cells.bucket(left, top), tall);
            link(id, cells.bucket(right, top), wide & tall);
            return;
        }
        for (int row = bottom; row <= top; row++) {
            for (int column = left; column <= right; column++) {
                link(id, cells.bucket(column, row), 1);
            }
        }
    }

    /** Takes 1 to add a circle to a bucket's chain, or 0 to do nothing. */
    private void link(int id, int bucket, int wanted) {
        int link = lastLink + LINK_WORDS, chain = (bucket & -wanted) | ((chains.length - 1) & (wanted - 1));
        if (link == links.length) {
            links = Arrays.copyOf(links, link + link / (2 * LINK_WORDS) * LINK_WORDS);
        }
        links[link + CIRCLE] = id;
        links[link + NEXT] = chains[chain];
        chains[chain] = link;
        lastLink += wanted * LINK_WORDS;
    }

    private void markOccupied(GridCells cells, float[] x, float[] y, int squares, int[] marks) {
        for (int i = 0; i < squares; i++) {
            marks[i] |= chains[cells.bucket(cells.at(x[i]), cells.at(y[i]))];
        }
    }

    /** Searches the cells of one level, unless they outnumber the circles. Returns whether it did. */
    private boolean search(GridCells cells, float xMin, float yMin, float xMax, float yMax, int layers) {
        float insetX = inset(xMax - xMin), insetY = inset(yMax - yMin);
        int left = cells.at(xMin + insetX), right = Math.max(left, cells.at(xMax - insetX));
        int bottom = cells.at(yMin + insetY), top = Math.max(bottom, cells.at(yMax - insetY));
        if ((right - left + 1L) * (top - bottom + 1L) > count || !(xMax - xMin + (yMax - yMin) < FAR)) {
            return false;
        }
        for (int row = bottom; row <= top; row++) {
            for (int column = left; column <= right; column++) {
                int link = chains[cells.bucket(column, row)];
                for (int seen = 0; link != END && seen < CROWD; link = links[link + NEXT], seen++) {
                    consider(links[link + CIRCLE], xMin, yMin, xMax, yMax, layers);
                }
                if (link != END) {
                    searchLongChain(link, xMin, yMin, xMax, yMax, layers);
                }
            }
        }
        return true;
    }

    @OutOfLine
    private void searchLongChain(int first, float xMin, float yMin, float xMax, float yMax, int layers) {
        if (foundCount >= mostFound) {
            return;
        }
        for (int link = longChains.find(first) ? END : first; link != END; link = links[link + NEXT]) {
            int id = links[link + CIRCLE];
            longChains.cover(word(id, X), word(id, Y), word(id, RADIUS), circles[id * WORDS + LAYERS]);
        }
        if (!longChains.misses(xMin, yMin, xMax, yMax, layers)) {
            for (int link = first; link != END && foundCount < mostFound; link = links[link + NEXT]) {
                consider(links[link + CIRCLE], xMin, yMin, xMax, yMax, layers);
            }
        }
    }

    /** How far in from each end of a box's side its cells can stop, since the circles reach out by as much. */
    private float inset(float side) {
        return side < 2 * slack ? side / 2 : slack;
    }

    private void consider(int id, float xMin, float yMin, float xMax, float yMax, int layers) {
        float x = word(id, X), y = word(id, Y), radius = word(id, RADIUS);
        // Four signs in one test, since each side alone is a toss-up. Adding 0 turns -0 into 0.
        int apart = Float.floatToRawIntBits(x + radius - xMin + 0f)
                | Float.floatToRawIntBits(xMax - (x - radius) + 0f)
                | Float.floatToRawIntBits(y + radius - yMin + 0f)
                | Float.floatToRawIntBits(yMax - (y - radius) + 0f);
        if (apart >= 0 && (circles[id * WORDS + LAYERS] & layers) != 0 && !isFound[id]) {
            isFound[id] = true;
            found[foundCount++] = id;
        }
    }

    private float word(int id, int word) {
        return Float.intBitsToFloat(circles[id * WORDS + word]);
    }
}
