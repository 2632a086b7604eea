package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.ColumnTrigonometry;
import dev.kiln.runtime.internal.kernel.ScratchColumns;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.ArrayRecycler;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads the bullets of one chunk a whole column at a time. Each method gives the bits of the one of the same name on
 * {@link Bullet} or {@link KeyframeState}. Nothing that it returns outlasts the next {@link #open}.
 */
@CalledByGeneratedCode
public final class BulletColumnBatch {
    public final ScratchColumns scratch = new ScratchColumns(ArrayRecycler.maxLength());
    private final Bullet bullet;
    private final EasingTable easings = new EasingTable();
    private final RandomColumns randoms;
    private final boolean usesGeneratedColumns;
    private Chunk chunk;
    private BulletPool pool;
    private BulletTraits traits;
    private @Nullable Column share, time;
    private boolean withinTable;
    private int youngestRow, oldestRow;

    /** By value: the columns that generated code has worked out along with another, and which of them are the open chunk's. */
    private final Column[] scripted = new Column[BulletValueIds.COUNT];

    private final BitSet remembered = new BitSet(BulletValueIds.COUNT);

    /** Takes whether to use a type's generated code for whole columns, or to ask it about each bullet in turn. */
    @SuppressWarnings("NullAway.Init") // It is opened on a chunk before each use.
    public BulletColumnBatch(BulletStore store, boolean usesGeneratedColumns) {
        bullet = new Bullet(store);
        randoms = new RandomColumns(store.random, slot -> store.owners[slot].stream);
        this.usesGeneratedColumns = usesGeneratedColumns;
    }

    @OutOfLine
    public void open(Chunk newChunk) {
        chunk = newChunk;
        pool = BulletPool.of(chunk);
        traits = pool.state.traits;
        share = null;
        time = null;
        randoms.forget();
        remembered.clear();
        youngestRow = AgeTable.rowOf(pool.clock() - chunk.runs.latestBorn());
        oldestRow = AgeTable.rowOf(pool.clock() - chunk.runs.earliestBorn());
        withinTable = chunk.tabled && pool.clock() - chunk.runs.earliestBorn() <= pool.state.table.lastAge;
        scratch.begin(chunk.count());
        bullet.moveTo(chunk, 0);
    }

    public Chunk chunk() {
        return chunk;
    }

    public BulletPool pool() {
        return pool;
    }

    /** Whether its type's table holds a row for each of its bullets. */
    public boolean isWithinTable() {
        return withinTable;
    }

    /** Whether the table holds one of the {@link BulletValueIds} for all its bullets. */
    public boolean isByAge(int value) {
        return withinTable && traits.byAge[value] && !isChanged(value);
    }

    public Column uniform(float value) {
        return scratch.uniform(value);
    }

    /** One of the store's columns of floats. */
    @OutOfLine
    public Column stored(int column) {
        return chunk.has(column) ? scratch.wrap(chunk.floats(column)) : uniform(chunk.getFloat(column, 0));
    }

    /** One of the {@link BulletValueIds}. */
    @OutOfLine
    public Column value(int value) {
        Column column = typeValue(value);
        int factor = traits.factorColumns[value];
        int override = traits.overrideColumns[value];
        return factor != 0 && chunk.has(factor)
                ? column.times(stored(factor))
                : override != 0 && chunk.has(override) ? stored(override).orElse(column) : column;
    }

    /** A series of the table, at each bullet's age. */
    @OutOfLine
    public Column byAge(AgeTableColumn series) {
        if (holds(series)) {
            return uniform(series.at(youngestRow));
        }
        float[] out = scratch.array();
        series.read(chunk, AgeTable.rowOf(pool.clock()), out);
        return scratch.wrap(out);
    }

    /** The same for one bullet. */
    float byAge(AgeTableColumn series, int index) {
        return series.at(holds(series) ? youngestRow : AgeTable.rowOf(pool.clock() - chunk.born[index]));
    }

    /** Whether a series of the table is the same at the ages of all its bullets. */
    boolean holds(AgeTableColumn series) {
        return series.holds(youngestRow, oldestRow);
    }

    /** At least the greatest of a series times a sign, over the ages of its bullets. */
    float extreme(AgeTableColumn series, float sign) {
        return series.extreme(youngestRow, oldestRow, sign);
    }

    /** An array for a generated loop to fill, by way of {@link #next} or {@link #nextAge}. */
    public float[] array() {
        bullet.index = -1;
        return scratch.array();
    }

    public Column wrap(float[] values) {
        bullet.index = 0;
        return scratch.wrap(values);
    }

    /** Keeps all the parts of a scripted value, so that what they share is worked out once. */
    public void remember(int value, Column part) {
        scripted[value] = part;
        remembered.set(value);
    }

    /** A part that has been {@linkplain #remember remembered}. */
    public Column recall(int value) {
        return scripted[value];
    }

    /** A column as it is, but uniform if its entries turn out to be all alike. */
    public Column uniformIfAlike(Column column) {
        return column.isUniform() ? column : scratch.wrapOrUniform(column.array());
    }

    /** Gets ready for {@link #nextWhere}, and returns the column. */
    public Column choose(Column holds) {
        scratch.flags().markLarge(holds, 0.5f);
        bullet.index = -1;
        return holds;
    }

    /** Like {@link #next}, among the bullets that have 1 in the column of 0 and 1 that was last {@linkplain #choose chosen}. */
    public boolean nextWhere(Column holds) {
        int at = bullet.index;
        do {
            // Most tests hold for many neighbours, so the next is worth a look before a search.
            at = at + 1 < chunk.count() && holds.get(at + 1) == 1
                    ? at + 1
                    : scratch.flags().next(at + 1);
        } while (at >= 0 && chunk.isRemoved(at));
        bullet.index = Math.max(at, 0);
        return at >= 0;
    }

    /** Moves the cursor that generated code was given to the next bullet, if there is one. */
    public boolean next() {
        bullet.index = chunk.nextLive(bullet.index + 1);
        return bullet.index < chunk.count();
    }

    /** Like {@link #next}, and moves the keyframe state that generated code was given too. */
    public boolean nextWithKeys() {
        if (!next()) {
            return false;
        }
        bullet.keys();
        return true;
    }

    /** Like {@link #nextWithKeys}, after copying the value just worked out to the neighbours of the same age. */
    public boolean nextAge(float[] values) {
        int from = bullet.index;
        if (from >= 0) {
            int to = from + 1;
            while (to < chunk.count() && chunk.born[to] == chunk.born[from]) {
                values[to++] = values[from];
            }
            bullet.index = to - 1;
        }
        return nextWithKeys();
    }

    /** The cursor that generated code is given, and that {@link #next} moves. */
    Bullet cursor() {
        return bullet;
    }

    public Column ownFloat(int word) {
        return stored(ColumnIds.FIRST_OF_TYPE + word);
    }

    public Column ownBoolean(int word) {
        return ownFloat(word);
    }

    public void setOwn(int word, Column values) {
        values.copyTo(chunk.floats(ColumnIds.FIRST_OF_TYPE + word));
    }

    public Column randomAhead(Column number) {
        float[] out = scratch.array();
        randoms.drawAhead(out, chunk, pool.state.idHash, number);
        return scratch.wrap(out);
    }

    /** Moves each bullet's random stream on. */
    public void skipDraws(Column count) {
        if (!count.is(0)) {
            RandomColumns.skip(chunk, count);
        }
    }

    public Column x() {
        return stored(ColumnIds.X).plus(0f);
    }

    public Column y() {
        return stored(ColumnIds.Y).plus(0f);
    }

    public Column velocityX() {
        return stored(ColumnIds.VELOCITY_X).plus(0f);
    }

    public Column velocityY() {
        return stored(ColumnIds.VELOCITY_Y).plus(0f);
    }

    public Column facingAngle() {
        return stored(ColumnIds.FACING).plus(0f);
    }

    public Column startAngle() {
        return stored(chunk.has(ColumnIds.SPAWN_ANGLE) ? ColumnIds.SPAWN_ANGLE : ColumnIds.FACING);
    }

    public Column startSpeed() {
        return stored(ColumnIds.START_SPEED);
    }

    public Column spawnX() {
        return stored(ColumnIds.SPAWN_X);
    }

    public Column spawnY() {
        return stored(ColumnIds.SPAWN_Y);
    }

    public Column floatVar() {
        return stored(ColumnIds.FLOAT_VAR);
    }

    public Column vectorVarX() {
        return stored(ColumnIds.VECTOR_VAR);
    }

    public Column vectorVarY() {
        return stored(ColumnIds.VECTOR_VAR + 1);
    }

    public Column lifetime() {
        return stored(ColumnIds.LIFETIME);
    }

    public Column lifetimeProgress() {
        return lifetime().ifEqual(0, uniform(0), time().over(lifetime()));
    }

    public Column time() {
        if (time == null) {
            time = workOutTime();
        }
        return time;
    }

    @OutOfLine
    private Column workOutTime() {
        if (chunk.runs.count() == 1) {
            return uniform(Ticks.toSeconds(pool.clock() - chunk.runs.latestBorn()));
        }
        if (oldestRow <= AgeTable.rowOf(AgeTable.MAX_AGE)) {
            return byAge(AgeTable.SECONDS);
        }
        float[] out = scratch.array();
        for (int run = 0, from = 0; run < chunk.runs.count(); from = chunk.runs.end(run++)) {
            Arrays.fill(out, from, chunk.runs.end(run), Ticks.toSeconds(pool.clock() - chunk.born[from]));
        }
        return scratch.wrap(out);
    }

    public Column from(int word) {
        return keyframeWord(KeyframeState.HEADER + word);
    }

    public Column goal(int word) {
        return keyframeWord(KeyframeState.HEADER + traits.easedWords + word);
    }

    public Column fromScript(int word) {
        return from(word);
    }

    public Column goalScript(int word) {
        return goal(word);
    }

    public Column eased(int word) {
        return haveArrived() ? from(word) : blend(from(word), goal(word));
    }

    public Column easedAngle(int word) {
        return blendAngle(from(word), goal(word));
    }

    public Column blend(Column from, Column goal) {
        boolean holds = from.isUniform() && goal.isUniform() && goal.value() - from.value() == 0;
        return holds ? from.plus(0f) : from.ease(goal, share());
    }

    public Column blendAngle(Column from, Column goal) {
        Column turn = ColumnTrigonometry.turn(from, goal);
        return turn.is(0) ? from.plus(0f) : from.plus(turn.times(share()));
    }

    /** 1 where it is true, and 0 elsewhere. */
    public Column easesFromScript(int word) {
        Column ticks = keyframeWord(KeyframeState.EASE_TICKS);
        if (ticks.is(0)) {
            return ticks;
        }
        // All are whole numbers from 0 up, so sums and products tell which are 0 with no branch.
        Column from = from(word);
        Column differs =
                from.minus(goal(word)).abs().plus(from.scaleAndOffset(-1, 1).max(uniform(0)));
        return differs.times(ticks).min(uniform(1));
    }

    @OutOfLine
    public Column share() {
        if (share == null) {
            share = withinTable ? byAge(pool.state.table.share) : workOutShare();
        }
        return share;
    }

    /** A word of the keyframe state. */
    @OutOfLine
    Column keyframeWord(int word) {
        if (chunk.tabled && !KeyframeState.isOwn(traits, word)) {
            return byAge(pool.state.table.keys[word]);
        }
        int column = traits.keyframeColumn() + word;
        if (!chunk.has(column) || chunk.isKnownAlike(column)) {
            return uniform(chunk.getFloat(column, 0));
        }
        Column words = scratch.wrapOrUniform(chunk.floats(column));
        if (words.isUniform()) {
            chunk.noteAlike(column);
        }
        return words;
    }

    /** Whether all its bullets are in their last keyframes, where each value is its goal. */
    private boolean haveArrived() {
        return keyframeWord(KeyframeState.NEXT).is(KeyframeState.NO_KEYFRAME);
    }

    private boolean isChanged(int value) {
        int column = traits.factorColumns[value] | traits.overrideColumns[value];
        return column != 0 && chunk.has(column);
    }

    /** A bullet with an attachment may have a player of its own, where generated columns take one for all. */
    boolean isFreeOfAttachments() {
        return usesGeneratedColumns && !chunk.has(ColumnIds.ATTACHMENT);
    }

    private Column typeValue(int value) {
        BulletTraits.Source source = traits.sources[value];
        int place = traits.places[value];
        if (source == BulletTraits.Source.CONSTANT) {
            return uniform(traits.constants[value]);
        }
        if (withinTable && traits.byAge[value]) {
            return byAge(pool.state.table.value(value));
        }
        return switch (source) {
            case COLUMN -> stored(place);
            case FROM -> from(place);
            case GOAL -> goal(place);
            case EASED -> eased(place);
            case EASED_ANGLE -> easedAngle(place);
            default -> scriptedValue(value);
        };
    }

    @OutOfLine
    private Column scriptedValue(int value) {
        if (remembered.get(value)) {
            return scripted[value];
        }
        boolean mayReadPlayer = value == BulletValueIds.AIM || value == BulletValueIds.AIM + 1;
        Column generated = (mayReadPlayer ? isFreeOfAttachments() : usesGeneratedColumns)
                ? pool.state.type.column(bullet, bullet.keys(), this, value)
                : null;
        if (generated != null) {
            return generated;
        }
        float[] out = array();
        while (next()) {
            out[bullet.index] = bullet.scriptedValue(value);
        }
        return wrap(out);
    }

    private Column workOutShare() {
        Column ticks = keyframeWord(KeyframeState.EASE_TICKS);
        if (ticks.is(0)) {
            return ticks;
        }
        if (!chunk.tabled) {
            return easings.read(scratch, chunk, keyframeWord(KeyframeState.EASING), ticks, pool.clock());
        }
        float[] shares = array();
        while (next()) {
            shares[bullet.index] = bullet.keys().share();
        }
        return wrap(shares);
    }
}
