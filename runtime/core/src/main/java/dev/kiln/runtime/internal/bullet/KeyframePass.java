package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ChunkTable;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The phase of a step in which bullets enter keyframes. It visits only those that have something to do. */
public final class KeyframePass {
    private final BulletStore store;

    private final KeyframeSequencer sequencer;
    private final AgeTables tables;
    private final BulletEndingRules endings;
    private final HandleList due = new HandleList(), places = new HandleList();

    public KeyframePass(BulletStore store, KeyframeSequencer sequencer, AgeTables tables, BulletEndingRules endings) {
        this.store = store;

        this.sequencer = sequencer;
        this.tables = tables;
        this.endings = endings;
    }

    @OutOfLine
    public void run(BulletGroup group) {
        int mark = store.mark();
        Bullet bullet = store.cursor();
        group.entering = Handles.NONE;
        do {
            collect(group);
            for (int i = 0; i < due.size() && !group.dueChanged; i++) {
                if (store.followLive(bullet, due.get(i)) && bullet.age() > 0) {
                    group.entering = bullet.serial();
                    visit(bullet);
                }
            }
        } while (group.dueChanged);
        group.entering = BulletGroup.NOT_ENTERING;
        store.release(mark);
    }

    /** Has a bullet enter the keyframe that is due at its age, if one is. */
    @OutOfLine
    void visit(Bullet bullet) {
        int mark = store.mark();
        try {
            sequencer.advance(bullet);
            if (bullet.traits().endsAfterKeyframes) {
                endings.book(bullet);
            }
        } catch (ScriptFault fault) {
            endings.discard(bullet, fault);
        }
        store.release(mark);
    }

    /** Lists the bullets that are due and whose turn is yet to come. */
    @OutOfLine
    private void collect(BulletGroup group) {
        due.clear();
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.pool(p);
            for (int c = 0; c < pool.chunkCount() && !pool.fading; c++) {
                Chunk chunk = pool.chunk(c);
                if (chunk.tabled) {
                    keepWithinTable(pool, chunk);
                }
                if (chunk.tabled && !pool.state.entersSilently) {
                    collectByAge(pool, chunk);
                } else if (!chunk.tabled && chunk.nextKeyframeStep <= group.step) {
                    collectByColumn(group, chunk);
                }
            }
        }
        due.sort();
        group.dueChanged = false;
    }

    private void keepWithinTable(BulletPool pool, Chunk chunk) {
        int oldest = pool.clock() - chunk.runs.earliestBorn();
        tables.extend(pool.state, oldest);
        if (oldest > AgeTable.MAX_AGE && !pool.state.table.keyframesAreOver) {
            sequencer.untable(chunk);
        }
    }

    private void collectByAge(BulletPool pool, Chunk chunk) {
        for (int run = 0, from = 0; run < chunk.runs.count(); from = chunk.runs.end(run++)) {
            int age = pool.clock() - chunk.born[from];
            if (age > 0 && pool.state.table.entriesAt(age) != null) {
                for (int i = from; i < chunk.runs.end(run); i++) {
                    add(pool.group, chunk, i);
                }
            }
        }
    }

    private void collectByColumn(BulletGroup group, Chunk chunk) {
        places.clear();
        chunk.nextKeyframeStep =
                DueEntries.collect(chunk, chunk.born, chunk.ints(ColumnIds.NEXT_KEYFRAME_AGE), group.step, places);
        for (int i = 0; i < places.size(); i++) {
            add(group, chunk, ChunkTable.indexAt((int) places.get(i)));
        }
    }

    private void add(BulletGroup group, Chunk chunk, int index) {
        if (!chunk.isRemoved(index) && chunk.handle(index) > group.entering) {
            due.add(BulletStore.referenceTo(chunk, index));
        }
    }
}
