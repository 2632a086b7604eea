package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.BaseLooks;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.LookAttribute;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.bullet.BulletPool;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MarkColumn;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.SelectedEntryCopier;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds a world's bullets to a draw list, a chunk at a time. */
public final class BulletRenderer {
    private static final int SHAPES = ContentEnums.ShapeType.TRAIL + 1;

    private final BulletStore store;
    private final boolean fastPaths;
    private final BulletColumnBatch batch;
    private final LookColumns columns;
    private final BulletLookIndexer numbers;
    private final BulletPoses poses;

    private final @Nullable Column[] attributes = new Column[LookAttribute.values().length];
    private final LaserRenderer lasers = new LaserRenderer();
    private final Look common = new Look();
    private final Look laserLook = new Look();
    private final float[] values = new float[BulletValueIds.COUNT];

    /** By the number of the type and then by shape. */
    private @Nullable LooksByAge[] tables = {};

    /** The entries that are drawn of each chunk, by its id, and those of the open one. */
    private SelectedEntryCopier[] drawnOf = {new SelectedEntryCopier()};

    private SelectedEntryCopier drawn = drawnOf[0];

    /** Without {@code fastPaths} it works out each bullet's look by itself, to show that the columns give the same. */
    public BulletRenderer(BulletStore store, BulletColumnBatch batch, boolean fastPaths) {
        this.store = store;
        this.batch = batch;
        this.fastPaths = fastPaths;
        columns = new LookColumns(batch);
        numbers = new BulletLookIndexer(batch);
        poses = new BulletPoses(batch);
    }

    /** Adds the bullets of a group that are at one depth, as they were {@code lag} of a tick before the latest. */
    public void draw(BulletGroup group, int depth, DrawList list, float lag) {
        for (int p = 0; p < group.poolCount(); p++) {
            BulletPool pool = group.poolInDrawingOrder(p);
            for (int c = 0; c < pool.chunkCount() && pool.depth == depth && !DrawListMemoryLimit.isReached(list); c++) {
                batch.open(pool.chunk(c));
                if (pool.shape >= ContentEnums.ShapeType.LASER) {
                    addLasers(list, lag);
                    continue;
                }
                startWithLive(pool.chunk(c));
                int first = fastPaths ? addLooksByColumn(list, lag) : addLooksOneByOne(list, lag);
                poses.add(drawn, list, first, pool.fading ? 0 : lag);
            }
        }
    }

    private void startWithLive(Chunk chunk) {
        int old = drawnOf.length;
        if (chunk.id() >= old) {
            drawnOf = Arrays.copyOf(drawnOf, chunk.id() + chunk.id() / 4 + 4);
            for (int id = old; id < drawnOf.length; id++) {
                drawnOf[id] = new SelectedEntryCopier();
            }
        }
        drawn = drawnOf[chunk.id()];
        drawn.startWithLive(chunk);
    }

    /** Adds the instances of the open chunk with their looks, and returns the number of the first. */
    @OutOfLine
    private int addLooksByColumn(DrawList list, float lag) {
        LooksByAge table = batch.isWithinTable() ? tableOf(batch.pool(), batch.chunk()) : null;
        int varied = readAttributes(table, lag);
        if (varied != 0 && !DrawListMemoryLimit.allowsColumns(list, varied)) {
            return addLooksOneByOne(list, lag);
        }
        if (table != null && batch.isByAge(BulletValueIds.SPRITE)) {
            numbers.byAge(table, varied, list.baseLooks(), drawn);
        } else {
            numbers.byPicture(table, common, varied, list.baseLooks(), drawn);
        }
        if ((varied & LookAttribute.OPACITY.bit()) != 0) {
            MarkColumn flags = batch.scratch.flags();
            flags.markNotPositive(attributeOf(LookAttribute.OPACITY.bit()));
            for (int i = flags.next(0); i >= 0; i = flags.next(i + 1)) {
                drawn.omit(i, i + 1);
            }
        }
        int first = list.reserve(drawn.finish());
        numbers.copy(drawn, list.baseLooks().numbers(), first);
        copyAttributes(varied, list.baseLooks(), first);
        return first;
    }

    /** An attribute that is uniform, or the same as the one before, needs no picking out. */
    @SuppressWarnings("ReferenceEquality") // The same column, and not an equal one.
    @OutOfLine
    private void copyAttributes(int varied, BaseLooks looks, int first) {
        Column latest = null;
        float[] copied = null;
        for (int left = varied; left != 0; left &= left - 1) {
            Column column = attributeOf(left);
            float[] into = looks.column(LookAttribute.lowest(left));
            if (column.isUniform()) {
                Arrays.fill(into, first, first + drawn.count(), column.value());
            } else if (column == latest) {
                System.arraycopy(copied, first, into, first, drawn.count());
            } else {
                drawn.copy(column.array(), into, first);
            }
            latest = column;
            copied = into;
        }
    }

    /** Keeps the attributes in which the open chunk's looks differ, and returns their bits. With no table the rest go in {@link #common}. */
    @OutOfLine
    private int readAttributes(@Nullable LooksByAge table, float lag) {
        int varied = columns.begin(table, lag);
        for (int left = varied; left != 0; left &= left - 1) {
            LookAttribute attribute = LookAttribute.lowest(left);
            Column column = columns.of(attribute);
            attributes[Integer.numberOfTrailingZeros(left)] = column;
            if (table == null && column.isUniform()) {
                attribute.set(common, column.value());
                varied &= ~attribute.bit();
            }
        }
        return varied;
    }

    private int addLooksOneByOne(DrawList list, float lag) {
        Chunk chunk = batch.chunk();
        int first = list.size();
        int mark = store.mark();
        Bullet bullet = store.cursor();
        for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            bullet.moveTo(chunk, i);
            for (int value = BulletValueIds.RADIUS; value < BulletValueIds.COUNT; value++) {
                values[value] = bullet.value(value);
            }
            Look look = list.addLook();
            BulletLookBuilder.describe(
                    bullet.type(),
                    bullet.shapeType(),
                    values,
                    bullet.age(),
                    bullet.keys().share(),
                    look);
            BulletLookBuilder.flash(bullet, look);
            if (batch.pool().fading) {
                BulletLookBuilder.fade(
                        look, (int) values[BulletValueIds.DESPAWN_STYLE], BulletEndingRules.fadeProgress(bullet, lag));
            }
            if (look.opacity >= Float.MIN_NORMAL) {
                list.extend(1);
            } else {
                drawn.omit(i, i + 1);
            }
        }
        store.release(mark);
        drawn.finish();
        return first;
    }

    /** Adds the lasers of the open chunk, each with a look of its own. */
    private void addLasers(DrawList list, float lag) {
        Chunk chunk = batch.chunk();
        LooksByAge table = batch.isWithinTable() ? tableOf(batch.pool(), chunk) : null;
        int varied = readAttributes(table, lag);
        Column sprites = batch.value(BulletValueIds.SPRITE), nextSprites = batch.value(BulletValueIds.NEXT_SPRITE);
        int mark = store.mark();
        Bullet laser = store.cursor();
        for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            laser.moveTo(chunk, i);
            Look look = laserLook.set(table == null ? common : table.looks[table.indexAt(laser.age())]);
            for (int left = varied; left != 0; left &= left - 1) {
                LookAttribute.lowest(left).set(look, attributeOf(left).get(i));
            }
            if (!laser.traits().hasLaserPicture()) {
                BulletLookBuilder.setPictures(
                        laser.type(), (int) sprites.get(i), (int) nextSprites.get(i), laser.age(), look);
            }
            if (look.opacity > 0 && !DrawListMemoryLimit.isReached(list)) {
                lasers.add(laser, look, list, batch.pool().fading ? 0 : lag);
            }
        }
        store.release(mark);
    }

    /** The column of the attribute with the lowest of some bits. */
    private Column attributeOf(int bits) {
        return Objects.requireNonNull(attributes[Integer.numberOfTrailingZeros(bits)]);
    }

    @OutOfLine
    private LooksByAge tableOf(BulletPool pool, Chunk chunk) {
        int number = pool.state.number * SHAPES + pool.shape;
        if (number >= tables.length) {
            tables = Arrays.copyOf(tables, 2 * number + 16);
        }
        LooksByAge table = tables[number];
        if (table == null) {
            table = new LooksByAge(pool.state, pool.shape);
            tables[number] = table;
        }
        table.extend(pool.clock() - chunk.runs.earliestBorn());
        return table;
    }
}
