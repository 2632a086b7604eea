package dev.kiln.runtime.internal.state;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The memory under a {@link WordHeap}: an int and a reference at each address. The low addresses, which are all that most worlds
 * use, lie in one array. The rest lie in pages, so that a large heap grows without being copied and can give memory back.
 */
final class WordMemory {
    /** The first address that lies in a page. */
    static final int FIRST_PAGED = 1 << 21;

    private static final int PAGE_BITS = 14, PAGE = 1 << PAGE_BITS;

    private int[] ints = new int[1024];

    /** Grown only as far as the few words that hold text or content reach. */
    private @Nullable Object[] references = {};

    /** By page number. A page that is missing holds zeros. */
    private int[] @Nullable [] intPages = {};

    private @Nullable Object[] @Nullable [] referencePages = {};

    /** Makes the addresses below one usable. */
    void reach(int end) {
        if (end > ints.length && ints.length < FIRST_PAGED) {
            ints = Arrays.copyOf(ints, Math.min(FIRST_PAGED, 2 * Math.min(FIRST_PAGED, end)));
        }
        if (end > FIRST_PAGED && end >> PAGE_BITS >= intPages.length) {
            intPages = Arrays.copyOf(intPages, 2 * (end >> PAGE_BITS));
            referencePages = Arrays.copyOf(referencePages, intPages.length);
        }
    }

    int get(int address) {
        return address < ints.length ? ints[address] : getPaged(address);
    }

    void set(int address, int value) {
        if (address < ints.length) {
            ints[address] = value;
        } else {
            setPaged(address, value);
        }
    }

    /** False only if no word of a run holds a reference. */
    boolean mayHaveReferences(int from, int count) {
        for (int address = from, end = Math.min(from + count, references.length); address < end; address++) {
            if (references[address] != null) {
                return true;
            }
        }
        return from + count > FIRST_PAGED;
    }

    @Nullable
    Object getReference(int address) {
        if (address < FIRST_PAGED) {
            return address < references.length ? references[address] : null;
        }
        @Nullable Object[] page = referencePages[address >> PAGE_BITS];
        return page == null ? null : page[address & (PAGE - 1)];
    }

    void setReference(int address, @Nullable Object value) {
        if (address < references.length) {
            references[address] = value;
        } else if (address >= FIRST_PAGED) {
            setPagedReference(address, value);
        } else if (value != null) {
            references = Arrays.copyOf(references, Math.min(ints.length, 2 * address + 1));
            references[address] = value;
        }
    }

    void zero(int from, int count) {
        if (from + count <= ints.length) {
            Arrays.fill(ints, from, from + count, 0);
            return;
        }
        for (int address = from; address < from + count; address++) {
            set(address, 0);
        }
    }

    /** Copies ints, and not references. The two runs may overlap. */
    void copy(int from, int to, int count) {
        if (Math.max(from, to) + count <= ints.length) {
            System.arraycopy(ints, from, ints, to, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            int word = to < from ? i : count - 1 - i;
            set(to + word, get(from + word));
        }
    }

    void copyOut(int from, int[] into, int at, int count) {
        if (from + count <= ints.length) {
            System.arraycopy(ints, from, into, at, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            into[at + i] = get(from + i);
        }
    }

    /** Gives back the pages that lie wholly within a run of words that nothing uses. */
    void release(int from, int end) {
        int last = Math.min(intPages.length, end >> PAGE_BITS);
        for (int page = (from + PAGE - 1) >> PAGE_BITS; page < last; page++) {
            intPages[page] = null;
            referencePages[page] = null;
        }
    }

    private int getPaged(int address) {
        int[] page = intPages[address >> PAGE_BITS];
        return page == null ? 0 : page[address & (PAGE - 1)];
    }

    private void setPaged(int address, int value) {
        int[] page = intPages[address >> PAGE_BITS];
        if (page == null) {
            page = new int[PAGE];
            intPages[address >> PAGE_BITS] = page;
        }
        page[address & (PAGE - 1)] = value;
    }

    private void setPagedReference(int address, @Nullable Object value) {
        @Nullable Object[] page = referencePages[address >> PAGE_BITS];
        if (page == null && value != null) {
            page = new Object[PAGE];
            referencePages[address >> PAGE_BITS] = page;
        }
        if (page != null) {
            page[address & (PAGE - 1)] = value;
        }
    }
}
