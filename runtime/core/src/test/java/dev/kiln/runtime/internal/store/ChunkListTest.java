package dev.kiln.runtime.internal.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A pool holds what a plain list would, however its chunks grow, shrink and join. */
class ChunkListTest {
    private record Entry(long handle, int born, float x, float own, int volley) {}

    private final ChunkTable table = new ChunkTable();
    private final ChunkList pool = new ChunkList(table, ColumnIds.defaults(1));

    @Test
    void entriesKeepTheirOrderTheirValuesAndTheirHandles() {
        Random random = new Random(1);
        List<Entry> model = new ArrayList<>();
        // The low half of a handle runs over on the way.
        long handle = (1L << 32) - 20_000;
        int mostChunks = 0;
        for (int step = 0; step < 120; step++) {
            for (int left = random.nextInt(4) == 0 ? random.nextInt(3000) : random.nextInt(40); left > 0; left--) {
                model.add(add(new Entry(
                        ++handle, step, random.nextFloat(), step % 7 == 0 ? random.nextFloat() : 0, step / 9)));
            }
            // Single entries go, and so do long stretches.
            int every = 1 + random.nextInt(9),
                    from = random.nextInt(model.size() + 1),
                    to = from + random.nextInt(4000);
            List<Entry> kept = new ArrayList<>();
            for (int i = 0; i < model.size(); i++) {
                if (i >= from && i < to && i % every == 0) {
                    remove(model.get(i).handle);
                } else {
                    kept.add(model.get(i));
                }
            }
            model = kept;
            pool.tidy();
            assertEquals(model, entriesOf(pool));
            model.forEach(entry -> assertEquals(entry, find(entry.handle)));
            mostChunks = Math.max(mostChunks, pool.chunkCount());
        }
        assertTrue(mostChunks >= 3);
        pool.clear();
        assertEquals(0, table.stock.bytesInUse());
    }

    @Test
    void aColumnHasAnArrayOnlyOnceTwoEntriesDiffer() {
        add(new Entry(1, 0, 0, 0, 5));
        add(new Entry(2, 0, 0, 0, 5));
        Chunk chunk = pool.chunk(0);
        assertFalse(chunk.has(ColumnIds.VOLLEY) || chunk.has(ColumnIds.FIRST_OF_TYPE));

        add(new Entry(3, 0, 0, -0f, 6));
        assertTrue(chunk.has(ColumnIds.VOLLEY) && chunk.has(ColumnIds.FIRST_OF_TYPE));
        assertEquals(
                List.of(new Entry(1, 0, 0, 0, 5), new Entry(2, 0, 0, 0, 5), new Entry(3, 0, 0, -0f, 6)),
                entriesOf(pool));
    }

    @Test
    void anEntryIsFoundByItsHandleInOrderOrOutOfIt() {
        for (long handle : new long[] {4, 6, 9}) {
            add(new Entry(handle, 0, 0, 0, 0));
        }
        Chunk chunk = pool.chunk(0);
        remove(6);
        assertEquals(
                List.of(-1, 0, -1, -1, 2, -1),
                List.of(3, 4, 5, 6, 9, 10).stream().map(chunk::indexOf).toList());

        add(new Entry(5, 0, 0, 0, 0));
        assertFalse(chunk.isInSpawnOrder());
        assertEquals(
                List.of(-1, 0, 3, -1, 2, -1),
                List.of(3, 4, 5, 6, 9, 10).stream().map(chunk::indexOf).toList());
    }

    @Test
    void aChunkComesBackFromAnArchive() {
        for (int i = 1; i <= 700; i++) {
            add(new Entry(i, i / 100, i, 0, i % 3));
        }
        remove(65);
        SnapshotArchive saved = SnapshotArchive.saving();
        pool.chunk(0).archive(saved);
        ChunkList other = new ChunkList(new ChunkTable(), ColumnIds.defaults(1));
        other.addChunk(false, 1).archive(saved.loading());

        assertEquals(entriesOf(pool), entriesOf(other));
    }

    private Entry add(Entry entry) {
        Chunk chunk = pool.chunkWithRoom(false);
        int index = chunk.append(entry.handle, entry.born);
        chunk.x[index] = entry.x;
        chunk.setFloat(ColumnIds.FIRST_OF_TYPE, index, entry.own);
        chunk.initInt(ColumnIds.VOLLEY, entry.volley);
        table.track(chunk, index);
        return entry;
    }

    private void remove(long handle) {
        int place = table.handles.placeOf(handle);
        table.handles.remove(table.chunkAt(place).getInt(ColumnIds.HANDLE_NODE, ChunkTable.indexAt(place)));
        table.chunkAt(place).remove(ChunkTable.indexAt(place));
        assertEquals(HandleTable.NOWHERE, table.handles.placeOf(handle));
    }

    private Entry find(long handle) {
        int place = table.handles.placeOf(handle);
        return entry(table.chunkAt(place), ChunkTable.indexAt(place));
    }

    /** Reads by runs, so that wrong runs show. */
    private static List<Entry> entriesOf(ChunkList pool) {
        List<Entry> entries = new ArrayList<>();
        for (int c = 0; c < pool.chunkCount(); c++) {
            Chunk chunk = pool.chunk(c);
            for (int run = 0, from = 0; run < chunk.runs.count(); from = chunk.runs.end(run++)) {
                assertTrue(
                        chunk.born[from] >= chunk.runs.earliestBorn() && chunk.born[from] <= chunk.runs.latestBorn());
                for (int i = chunk.nextLive(from); i < chunk.runs.end(run); i = chunk.nextLive(i + 1)) {
                    assertEquals(chunk.born[from], chunk.born[i]);
                    entries.add(entry(chunk, i));
                }
            }
        }
        return entries;
    }

    private static Entry entry(Chunk chunk, int index) {
        return new Entry(
                chunk.handle(index),
                chunk.born[index],
                chunk.x[index],
                chunk.getFloat(ColumnIds.FIRST_OF_TYPE, index),
                chunk.getInt(ColumnIds.VOLLEY, index));
    }
}
