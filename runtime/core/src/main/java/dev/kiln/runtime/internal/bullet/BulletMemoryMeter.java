package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.state.UsageTally;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/**
 * What a world's bullets count for in its budget of memory, not counting their blocks in the heap. A bullet's price follows
 * from its definition alone. Scripts can give bullets more columns than any fair price allows for, so with the fast paths on,
 * the columns' true size counts if it is greater.
 */
public final class BulletMemoryMeter {
    /** The price of a bullet with no handlers. */
    public static final int PLAIN_BYTES = 64;

    /** What handlers add: variables, handles of its own and of its relations, and its places in a tick's lists. */
    private static final int HANDLER_BYTES = 96;

    /** What a plain bullet's columns take, and how many times that they count for, with the lists and the drawing that go with them. */
    private static final int PLAIN_COLUMN_BYTES = 48;

    private static final double PLAIN_FACTOR = 1.4;

    /** The same for any more. Bullets that have them tend to have handles too, and to be copied as they start to fade. */
    private static final int EXTRA_FACTOR = 3;

    private final BulletStore store;
    private final boolean countsColumns;

    /** The highest price among the first {@link #typesSeen} types of the store. */
    private int highestPrice = PLAIN_BYTES;

    private int typesSeen;

    public BulletMemoryMeter(BulletStore store, boolean fastPaths) {
        this.store = store;
        countsColumns = fastPaths;
    }

    /** Whether they take more than a limit. Far below it, this takes constant time. */
    public boolean exceed(long limit) {
        for (; typesSeen < store.states.size(); typesSeen++) {
            highestPrice = Math.max(highestPrice, priceOf(store.states.get(typesSeen)));
        }
        return Math.max((long) store.heldCount * highestPrice, columnBytes()) > limit && bytes() > limit;
    }

    public long bytes() {
        long bytes = (long) store.heldCount * PLAIN_BYTES;
        for (int s = 0; s < store.states.size(); s++) {
            bytes += (long) store.states.get(s).liveCount * (priceOf(store.states.get(s)) - PLAIN_BYTES);
        }
        return Math.max(bytes, columnBytes());
    }

    /** Counts each bullet and its blocks against the pattern that fired it, or else against its card's line or its own definition. */
    public void tally(UsageTally holdings) {
        for (BulletTypeState state : store.states) {
            for (BulletPool pool : state.pools) {
                for (int c = 0; c < pool.chunkCount(); c++) {
                    tally(pool.chunk(c), state, holdings);
                }
            }
        }
    }

    private void tally(Chunk chunk, BulletTypeState state, UsageTally holdings) {
        for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            long bytes = priceOf(state);
            for (int column = ColumnIds.FIRST_BLOCK; column < ColumnIds.FIRST_OF_TYPE; column++) {
                bytes += store.heap.bytesOf(chunk.getInt(column, i));
            }
            int pattern = chunk.getInt(ColumnIds.PATTERN, i);
            String site = store.hooks.siteOf(chunk.getInt(ColumnIds.ATTACHMENT, i));
            if (pattern == 0 && site != null) {
                holdings.add(site, site, bytes);
            } else if (pattern == 0) {
                holdings.add(state.traits.id, state.traits.site, bytes);
            } else {
                holdings.add(store.owners[pattern], bytes);
            }
        }
    }

    private long columnBytes() {
        long bytes = countsColumns ? store.chunks.stock.bytesInUse() : 0;
        long plain = Math.min(bytes, (long) store.heldCount * PLAIN_COLUMN_BYTES);
        return (long) (plain * PLAIN_FACTOR) + (bytes - plain) * EXTRA_FACTOR;
    }

    private static int priceOf(BulletTypeState state) {
        return PLAIN_BYTES + (state.traits.handlers == 0 ? 0 : HANDLER_BYTES + state.traits.ownWords * Float.BYTES);
    }
}
