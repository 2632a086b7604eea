package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.store.Chunk;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Fills each type's {@link AgeTable} as its bullets grow old. It ages a model bullet through the type's generated code, so
 * the table holds that code's very bits.
 */
public final class AgeTables {
    private final BulletStore store;
    private final KeyframeSequencer sequencer;
    private final HandleList entries = new HandleList();

    /** By the number of the type. */
    private @Nullable Bullet[] models = {};

    public AgeTables(BulletStore store, KeyframeSequencer sequencer) {
        this.store = store;
        this.sequencer = sequencer;
    }

    /** Makes a type's table reach an age, or its end. */
    void extend(BulletTypeState state, int age) {
        while (state.table.lastAge < Math.min(age, AgeTable.MAX_AGE)) {
            addRow(modelOf(state), state.table);
        }
    }

    @OutOfLine
    private Bullet modelOf(BulletTypeState state) {
        if (state.number >= models.length) {
            models = Arrays.copyOf(models, 2 * state.number + 16);
        }
        Bullet model = models[state.number];
        if (model == null) {
            model = new Bullet(store);
            BulletGroup group = new BulletGroup(-1, store.root.player);
            BulletPool pool = new BulletPool(store.chunks, group, state, 0, 0, state.traits.shape, false);
            Chunk chunk = pool.addChunk(false, 1);
            model.moveTo(chunk, chunk.append(Handles.NONE, 0));
            model.place(0, 0, 0);
            sequencer.rehearseDefaults(model);
            record(model, state.table, 0);
            models[state.number] = model;
        }
        return model;
    }

    @OutOfLine
    private void addRow(Bullet model, AgeTable table) {
        int age = table.lastAge + 1;
        model.group().step = age;
        if (age == 0 || model.keys().isDue()) {
            entries.clear();
            sequencer.rehearse(model, age == 0, entries);
            if (age >= table.entries.length) {
                table.entries = Arrays.copyOf(table.entries, 2 * age + 1);
            }
            int[] steps = new int[entries.size()];
            for (int i = 0; i < steps.length; i++) {
                steps[i] = (int) entries.get(i);
            }
            table.entries[age] = steps;
        }
        record(model, table, AgeTable.rowOf(age));
        table.keyframesAreOver = model.keys().next() == KeyframeState.NO_KEYFRAME;
        table.lastAge = age;
    }

    @OutOfLine
    private static void record(Bullet model, AgeTable table, int row) {
        BulletTraits traits = model.traits();
        KeyframeState keys = model.keys();
        for (int word = 0; word < table.keys.length; word++) {
            table.keys[word].set(row, keys.get(word));
        }
        table.keyframeAge.set(row, keys.enteredAge());
        table.share.set(row, keys.share());
        for (int value = 0; value < BulletValueIds.COUNT; value++) {
            if (row == 0 || (traits.byAge[value] && traits.sources[value] != BulletTraits.Source.CONSTANT)) {
                table.value(value).set(row, traits.byAge[value] ? model.value(value) : traits.constants[value]);
            }
        }
        float moveAngle = table.value(BulletValueIds.MOVE_ANGLE).at(row);
        table.moveX.set(row, Angles.angleToVecX(moveAngle));
        table.moveY.set(row, Angles.angleToVecY(moveAngle));
        float gain = table.value(BulletValueIds.ACCELERATION).at(row) * Ticks.DT;
        table.ahead.set(row, table.moveY.at(row) * gain);
        table.right.set(row, table.moveX.at(row) * gain + 0f);
        table.keep.set(row, 1 - table.value(BulletValueIds.FRICTION_PERCENT).at(row));
        if (model.pool.state.shapeIsByAge) {
            table.reach.set(row, model.shape().reach());
            table.boundsRadius.set(row, model.drawnShape().boundsRadius());
        }
    }
}
