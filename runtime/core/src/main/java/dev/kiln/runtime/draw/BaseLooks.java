package dev.kiln.runtime.draw;

import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The looks of a {@link DrawList} as they are kept, for code that fills or draws many thousands of instances. Instances
 * that differ only in some numbers, such as size or colour, share one base look, and those numbers lie in a column for
 * each {@link LookAttribute}. An instance's look is its base look with the {@linkplain #varied varied} attributes taken
 * from the columns.
 */
public final class BaseLooks {
    private static final float[] UNUSED = {};
    private static final int LOOK_BYTES = 192;

    /** It keeps this many looks, and columns this long, whether or not they are used. */
    private static final int KEPT = 1 << 16;

    /** Looks that the list owns, and reuses from frame to frame. */
    private final List<Look> owned = new ArrayList<>();

    private final float[][] attributes = new float[LookAttribute.values().length][];
    private int ownedCount;

    /** The bits of the attributes whose columns have been asked for since it was cleared. */
    private int columnsInUse;

    private Look[] looks = {};
    private int[] varied = {};
    private boolean[] borrowed = {};
    private int count;
    private int[] numbers = {};

    /** Whether any instance may have a varied attribute. */
    private boolean varies;

    BaseLooks() {
        Arrays.fill(attributes, UNUSED);
    }

    /** The number of base looks. */
    public int count() {
        return count;
    }

    /** A base look, which must not be changed. */
    public Look get(int number) {
        return looks[Objects.checkIndex(number, count)];
    }

    /** The {@linkplain LookAttribute#bit bits} of the attributes that a base look's instances each have their own of. */
    public int varied(int number) {
        return varied[Objects.checkIndex(number, count)];
    }

    /** The number of each instance's base look. */
    public int[] numbers() {
        return numbers;
    }

    /** Each instance's value of an attribute. It counts only where the instance's base look varies that attribute. */
    @SuppressWarnings("EnumOrdinal") // An array is the cheapest map, and the numbers are never stored.
    public float[] column(LookAttribute attribute) {
        int at = attribute.ordinal();
        columnsInUse |= 1 << at;
        if (attributes[at].length < numbers.length) {
            attributes[at] = Arrays.copyOf(attributes[at], numbers.length);
        }
        return attributes[at];
    }

    /**
     * Adds a range of looks without copying them, and returns the number of the first. They must not change until the list
     * is cleared.
     *
     * @param variedAttributes the bits of the attributes that the caller writes for each instance of them
     */
    @OutOfLine
    public int borrow(Look[] shared, int from, int to, int variedAttributes) {
        int first = grow(to - from);
        if (count == first + 1) {
            looks[first] = shared[from];
            varied[first] = variedAttributes;
            borrowed[first] = true;
        } else {
            System.arraycopy(shared, from, looks, first, to - from);
            Arrays.fill(varied, first, count, variedAttributes);
            Arrays.fill(borrowed, first, count, true);
        }
        varies |= variedAttributes != 0;
        return first;
    }

    /** Like {@link #borrow}, for one look that is copied, and so may change. */
    @OutOfLine
    public int addCopy(Look look, int variedAttributes) {
        append(nextOwned().set(look));
        varied[count - 1] = variedAttributes;
        varies |= variedAttributes != 0;
        return count - 1;
    }

    /** Fills a look with that of one instance, and returns it. */
    public Look resolve(int instance, Look into) {
        into.set(get(numbers[instance]));
        for (int left = varied[numbers[instance]]; left != 0; left &= left - 1) {
            LookAttribute attribute = LookAttribute.lowest(left);
            attribute.set(into, column(attribute)[instance]);
        }
        return into;
    }

    Look add() {
        Look look = nextOwned();
        look.reset();
        append(look);
        return look;
    }

    /** A look that the caller may change. */
    Look own(int number) {
        if (borrowed[Objects.checkIndex(number, count)]) {
            looks[number] = nextOwned().set(looks[number]);
            borrowed[number] = false;
        }
        return looks[number];
    }

    /** Says which attributes the caller writes for each instance of the latest look. */
    void varyLatest(int variedAttributes) {
        varied[count - 1] = variedAttributes;
        varies = true;
    }

    /**
     * Gives each of the first instances a whole look of its own if it has varied attributes. The latest look stays last.
     *
     * @return whether there was anything to do
     */
    boolean expand(int instances) {
        if (!varies) {
            return false;
        }
        varies = false;
        Look latest = own(count - 1);
        for (int i = 0; i < instances; i++) {
            if (varied[numbers[i]] != 0) {
                append(resolve(i, nextOwned()));
                numbers[i] = count - 1;
            }
        }
        append(latest);
        return true;
    }

    void reserveInstances(int capacity) {
        numbers = Arrays.copyOf(numbers, capacity);
    }

    void releaseInstances() {
        numbers = new int[0];
        Arrays.fill(attributes, UNUSED);
    }

    /** What its own looks take, and its columns along with those of some further attributes. */
    long bytes(int moreAttributes) {
        return (long) ownedCount * LOOK_BYTES
                + (long) Integer.bitCount(columnsInUse | moreAttributes) * numbers.length * Float.BYTES;
    }

    /** Empties it, and gives back what is large and was not used. */
    void clear() {
        for (int at = 0; at < attributes.length && numbers.length > 8 * KEPT; at++) {
            attributes[at] = (columnsInUse & 1 << at) == 0 ? UNUSED : attributes[at];
        }
        if (owned.size() > KEPT && ownedCount < owned.size() / 4) {
            owned.clear();
            looks = new Look[0];
        }
        columnsInUse = 0;
        count = 0;
        ownedCount = 0;
        varies = false;
    }

    private Look nextOwned() {
        if (ownedCount == owned.size()) {
            owned.add(new Look());
        }
        return owned.get(ownedCount++);
    }

    private void append(Look look) {
        int number = grow(1);
        looks[number] = look;
        varied[number] = 0;
        borrowed[number] = false;
    }

    private int grow(int more) {
        int first = count;
        count += more;
        if (count > looks.length) {
            looks = Arrays.copyOf(looks, 2 * count);
            varied = Arrays.copyOf(varied, looks.length);
            borrowed = Arrays.copyOf(borrowed, looks.length);
        }
        return first;
    }
}
