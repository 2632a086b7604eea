package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.LookAttribute;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletEndingRules;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.ShapeColumns;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MarkColumn;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;
import org.jspecify.annotations.Nullable;

/** Works out the attributes in which the looks of a chunk's bullets differ, as columns. It agrees with {@link BulletLookBuilder}. */
final class LookColumns {
    /** The bits of every attribute. */
    static final int ALL = (1 << LookAttribute.values().length) - 1;

    private static final int SIZES = LookAttribute.WIDTH.bit() | LookAttribute.LENGTH.bit();
    private static final int COLORS = ((1 << Look.COLOR_FLOATS) - 1) * LookAttribute.RED_A.bit();

    private final BulletColumnBatch batch;
    private @Nullable LooksByAge table;
    private @Nullable Column width, blink, flashWeight, fadeProgress;
    private float lag;
    private boolean flashes;

    LookColumns(BulletColumnBatch batch) {
        this.batch = batch;
    }

    /** The bits of the attributes that one of the {@link BulletValueIds} has a part in. */
    static int attributesOf(int value, int shape) {
        if (value >= BulletValueIds.COLOR_A1 && value < BulletValueIds.COLOR_BLINK_TIME) {
            int part = value - BulletValueIds.COLOR_A1;
            return LookAttribute.color(part / 8 * 4 + part % 4).bit();
        }
        if (value >= BulletValueIds.TINT && value < BulletValueIds.TINT + 4) {
            // One component of each of the three slots.
            return 0b1_0001_0001
                    * LookAttribute.color(value - BulletValueIds.TINT).bit();
        }
        int size = (value == ShapeColumns.widthValue(shape) ? LookAttribute.WIDTH.bit() : 0)
                | (value == ShapeColumns.lengthValue(shape) ? LookAttribute.LENGTH.bit() : 0);
        return switch (value) {
            case BulletValueIds.SPRITE_SCALE, BulletValueIds.FLIP_X -> LookAttribute.WIDTH.bit();
            case BulletValueIds.SPRITE_SCALE + 1, BulletValueIds.FLIP_Y -> LookAttribute.LENGTH.bit();
            case BulletValueIds.SPRITE_FORWARD_OFFSET -> LookAttribute.FORWARD.bit();
            case BulletValueIds.CROSS_DISTANCE -> LookAttribute.CROSS.bit();
            case BulletValueIds.RECT_WIDTH_MODS -> LookAttribute.BACK_SCALE.bit();
            case BulletValueIds.RECT_WIDTH_MODS + 1 -> LookAttribute.FRONT_SCALE.bit();
            case BulletValueIds.OPACITY -> LookAttribute.OPACITY.bit();
            case BulletValueIds.SPRITE, BulletValueIds.NEXT_SPRITE -> LookAttribute.FADE.bit();
            case BulletValueIds.COLOR_BLINK_TIME,
                    BulletValueIds.COLOR_BLINK_START_TIME,
                    BulletValueIds.COLOR_BLINK_EASING_TYPE -> COLORS;
            case BulletValueIds.GLOW_A, BulletValueIds.GLOW_B, BulletValueIds.GLOW_C ->
                0b1111
                        * LookAttribute.color(4 * (value - BulletValueIds.GLOW_A))
                                .bit();
            default -> size;
        };
    }

    /**
     * Starts on the chunk that its batch is open on, and returns the bits of the attributes that a table does not hold.
     *
     * @param looks the table that holds the chunk's ages, if there is one
     */
    @OutOfLine
    int begin(@Nullable LooksByAge looks, float tickLag) {
        table = looks;
        lag = tickLag;
        width = null;
        blink = null;
        flashWeight = null;
        fadeProgress = null;
        flashes = batch.chunk().has(ColumnIds.FLASH_TIME) && mayBeFlashing();
        if (looks == null) {
            return ALL;
        }
        Chunk chunk = batch.chunk();
        int varied = looks.variedByType;
        for (int k = 0; k < chunk.keptCount(); k++) {
            int column = chunk.kept(k);
            if (column >= ColumnIds.COLORS && column <= ColumnIds.BLINK_TIME) {
                varied |= attributesOf(BulletValueIds.COLOR_A1 + column - ColumnIds.COLORS, batch.pool().shape);
            }
        }
        varied |= chunk.has(ColumnIds.SIZE) ? SIZES : 0;
        varied |= chunk.has(ColumnIds.OPACITY) ? LookAttribute.OPACITY.bit() : 0;
        varied |= flashes ? COLORS : 0;
        if (batch.pool().fading) {
            boolean shrinks = !batch.value(BulletValueIds.DESPAWN_STYLE)
                    .ifEqual(ContentEnums.DespawnStyle.SHRINK_TO_FRONT, batch.uniform(1), batch.uniform(0))
                    .is(0);
            varied |= SIZES | LookAttribute.OPACITY.bit() | (shrinks ? LookAttribute.FORWARD.bit() : 0);
        }
        return varied;
    }

    @OutOfLine
    Column of(LookAttribute attribute) {
        int shape = batch.pool().shape;
        boolean fading = batch.pool().fading;
        return switch (attribute) {
            case WIDTH -> {
                width = faded(size(ShapeColumns.widthValue(shape), 0));
                yield width;
            }
            case LENGTH -> (width != null && isRound()) ? width : faded(size(ShapeColumns.lengthValue(shape), 1));
            case CROSS ->
                shape == ContentEnums.ShapeType.DIAMOND
                        ? batch.value(BulletValueIds.CROSS_DISTANCE).clamp01()
                        : batch.uniform(0.5f);
            case BACK_SCALE ->
                shape == ContentEnums.ShapeType.RECT ? batch.value(BulletValueIds.RECT_WIDTH_MODS) : batch.uniform(1);
            case FRONT_SCALE ->
                shape == ContentEnums.ShapeType.RECT
                        ? batch.value(BulletValueIds.RECT_WIDTH_MODS + 1)
                        : batch.uniform(1);
            case FORWARD -> fading ? fadingForward(shape) : batch.value(BulletValueIds.SPRITE_FORWARD_OFFSET);
            case OPACITY ->
                batch.value(BulletValueIds.OPACITY)
                        .clamp01()
                        .times(fading ? fadeProgress().scaleAndOffset(-1, 1) : batch.uniform(1));
            case FADE -> pictureFade();
            default -> color(Integer.numberOfTrailingZeros(attribute.bit() / LookAttribute.RED_A.bit()));
        };
    }

    /** Whether each bullet is drawn as long as it is wide. */
    private boolean isRound() {
        BulletTraits traits = batch.pool().state.traits;
        return batch.pool().shape == ContentEnums.ShapeType.CIRCLE
                && traits.isAlways(BulletValueIds.SPRITE_SCALE, 1)
                && traits.isAlways(BulletValueIds.SPRITE_SCALE + 1, 1)
                && traits.isAlways(BulletValueIds.FLIP_X, 0)
                && traits.isAlways(BulletValueIds.FLIP_Y, 0);
    }

    @OutOfLine
    private Column size(int value, int axis) {
        return batch.value(value)
                .times(batch.pool().shape == ContentEnums.ShapeType.CIRCLE ? 2 : 1)
                .times(batch.value(BulletValueIds.SPRITE_SCALE + axis))
                .times(batch.value(BulletValueIds.FLIP_X + axis).scaleAndOffset(-2, 1));
    }

    @OutOfLine
    private Column pictureFade() {
        if (batch.pool().state.traits.isAlways(BulletValueIds.SPRITE, 0)
                || batch.share().is(0)) {
            return batch.uniform(0);
        }
        return batch.value(BulletValueIds.SPRITE)
                .ifEqual(
                        batch.value(BulletValueIds.NEXT_SPRITE),
                        batch.uniform(0),
                        batch.share().clamp01());
    }

    @OutOfLine
    private Column color(int index) {
        int first = BulletLookBuilder.firstColorValue(index);
        Column color = batch.value(first), second = batch.value(first + 4);
        if (!(second.isUniform() && color.is(second.value())) && !blink().is(0)) {
            color = color.ease(second, blink());
        }
        color = color.times(batch.value(BulletValueIds.GLOW_A + index / 4))
                .times(batch.value(BulletValueIds.TINT + index % 4));
        return flashes ? color.ease(batch.stored(ColumnIds.FLASH_COLOR + index % 4), flashWeight()) : color;
    }

    private Column blink() {
        if (blink == null) {
            blink = workOutBlink();
        }
        return blink;
    }

    @OutOfLine
    private Column workOutBlink() {
        Column none = batch.uniform(0), blinkTime = batch.value(BulletValueIds.COLOR_BLINK_TIME);
        if (blinkTime.isUniform() && !(blinkTime.value() > 0)) {
            return none;
        }
        if (table != null
                && batch.isByAge(BulletValueIds.COLOR_BLINK_TIME)
                && batch.isByAge(BulletValueIds.COLOR_BLINK_START_TIME)
                && batch.isByAge(BulletValueIds.COLOR_BLINK_EASING_TYPE)) {
            return batch.byAge(table.blink);
        }
        Column cycles = batch.time()
                .plus(batch.value(BulletValueIds.COLOR_BLINK_START_TIME))
                .over(blinkTime)
                .times(0.5f);
        Column phase = cycles.minus(cycles.plus(BulletLookBuilder.ROUNDER).minus(BulletLookBuilder.ROUNDER))
                .abs()
                .times(2);
        return none.ifLess(blinkTime, phase.curve(batch.value(BulletValueIds.COLOR_BLINK_EASING_TYPE)), none);
    }

    /** Whether the flash of any bullet has yet to end. */
    @OutOfLine
    private boolean mayBeFlashing() {
        MarkColumn marks = batch.scratch.flags();
        marks.markNotPositive(flashProgress().minus(1));
        return marks.next(0) >= 0;
    }

    private Column flashProgress() {
        return batch.time().minus(batch.stored(ColumnIds.FLASH_START)).over(batch.stored(ColumnIds.FLASH_TIME));
    }

    @OutOfLine
    private Column flashWeight() {
        if (flashWeight == null) {
            Column none = batch.uniform(0), progress = flashProgress();
            Column weight = batch.stored(ColumnIds.FLASH_WEIGHT)
                    .times(progress.curve(batch.stored(ColumnIds.FLASH_EASING)).scaleAndOffset(-1, 1));
            flashWeight = progress.ifLess(none, none, progress.ifLess(batch.uniform(1), weight, none));
        }
        return flashWeight;
    }

    @OutOfLine
    private Column faded(Column size) {
        if (!batch.pool().fading) {
            return size;
        }
        Column style = batch.value(BulletValueIds.DESPAWN_STYLE);
        Column growth = batch.uniform(0);
        for (int each = ContentEnums.DespawnStyle.GROW_FROM_CENTER;
                each <= ContentEnums.DespawnStyle.SHRINK_TO_FRONT;
                each++) {
            growth = style.ifEqual(each, batch.uniform(BulletLookBuilder.growthOf(each)), growth);
        }
        return size.times(fadeProgress().times(growth).plus(1));
    }

    @OutOfLine
    private Column fadingForward(int shape) {
        Column shift = size(ShapeColumns.lengthValue(shape), 1)
                .abs()
                .times(fadeProgress())
                .times(0.5f);
        return batch.value(BulletValueIds.SPRITE_FORWARD_OFFSET)
                .plus(batch.value(BulletValueIds.DESPAWN_STYLE)
                        .ifEqual(ContentEnums.DespawnStyle.SHRINK_TO_FRONT, shift, batch.uniform(0)));
    }

    private Column fadeProgress() {
        if (fadeProgress == null) {
            fadeProgress = BulletEndingRules.fadeProgress(batch, lag);
        }
        return fadeProgress;
    }
}
