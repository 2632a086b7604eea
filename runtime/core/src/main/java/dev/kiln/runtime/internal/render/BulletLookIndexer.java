package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.BaseLooks;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.LookAttribute;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.store.ArrayRecycler;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.SelectedEntryCopier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives each bullet of a chunk the number of its base look in a draw list, and finds those that cannot be seen. */
final class BulletLookIndexer {
    private static final int BY_RUN = -1, BY_BULLET = -2, BY_BIRTH = -3, BY_AGE = -4;

    /** Runs of one age of this mean length or more are filled whole. */
    private static final int LONG_RUN = 48;

    private static final int SLOTS = 256;

    private final BulletColumnBatch batch;
    private final int[] numbers = new int[ArrayRecycler.maxLength()];
    private final Look changed = new Look();

    /** The base looks made for the run under way: the sprite and the next sprite of each, and its number. */
    private int[] made = new int[3 * 8];

    private int madeCount;

    /** By a hash of the two sprites: where in that list their look may be. A search would mispredict at each bullet. */
    private final int[] madeAt = new int[SLOTS];

    /**
     * The number that they all have; or else whether {@link #numbers} has one for each run of one age, for each bullet, or for
     * each step from the chunk's earliest birth on.
     */
    private int shared;

    /** For {@link #BY_AGE}, where the numbers go up by one with each step of age: the first of them, and the last. */
    private int youngestNumber, oldestNumber;

    BulletLookIndexer(BulletColumnBatch batch) {
        this.batch = batch;
    }

    /** Numbers bullets whose pictures follow from their ages, by borrowing a table's looks. */
    @OutOfLine
    void byAge(LooksByAge table, int varied, BaseLooks looks, SelectedEntryCopier drawn) {
        Chunk chunk = batch.chunk();
        int clock = batch.pool().clock();
        int least = table.indexAt(clock - chunk.runs.latestBorn()),
                most = table.indexAt(clock - chunk.runs.earliestBorn());
        boolean seesOpacity = (varied & LookAttribute.OPACITY.bit()) == 0;
        if (least == most) {
            shared = looks.borrow(table.looks, least, least + 1, varied);
            drawn.omit(0, seesOpacity && !(table.looks[least].opacity > 0) ? chunk.count() : 0);
            return;
        }
        shared = BY_RUN;
        // A few old bullets among young ones must not bring in the looks of all the ages between.
        boolean dense = most - least < 4 * chunk.runs.count() + chunk.count() / 4;
        int first = dense ? looks.borrow(table.looks, least, most + 1, varied) - least : 0;
        int births = chunk.runs.latestBorn() - chunk.runs.earliestBorn() + 1;
        boolean byAge = table.differsAtEachAge(clock - chunk.runs.latestBorn(), clock - chunk.runs.earliestBorn());
        if (dense && (byAge || (chunk.runs.count() * LONG_RUN > chunk.count() && births < chunk.count()))) {
            shared = byAge ? BY_AGE : BY_BIRTH;
            youngestNumber = first + least;
            oldestNumber = first + most;
            for (int birth = 0; birth < births && !byAge; birth++) {
                numbers[birth] = first + table.indexAt(clock - chunk.runs.earliestBorn() - birth);
            }
            if (seesOpacity && table.lastInvisible >= least) {
                omitInvisible(table, drawn);
            }
            return;
        }
        for (int run = 0, from = 0; run < chunk.runs.count(); from = chunk.runs.end(run++)) {
            int index = table.indexAt(clock - chunk.born[from]), to = chunk.runs.end(run);
            numbers[run] = dense ? first + index : looks.borrow(table.looks, index, index + 1, varied);
            if (seesOpacity && !(table.looks[index].opacity > 0)) {
                drawn.omit(from, to);
            }
        }
    }

    /**
     * Numbers bullets that may differ in their pictures, by copying looks.
     *
     * @param table the looks by age, or null if all start from {@code common}
     */
    @OutOfLine
    void byPicture(@Nullable LooksByAge table, Look common, int varied, BaseLooks looks, SelectedEntryCopier drawn) {
        Chunk chunk = batch.chunk();
        BulletType type = batch.pool().state.type;
        Column sprites = batch.value(BulletValueIds.SPRITE), nextSprites = batch.value(BulletValueIds.NEXT_SPRITE);
        madeCount = 0;
        if (table == null && isStill(type, sprites) && isStill(type, nextSprites)) {
            shared = numberOf(type, (int) sprites.value(), (int) nextSprites.value(), 0, common, varied, looks);
            drawn.omit(0, (varied & LookAttribute.OPACITY.bit()) == 0 && !(common.opacity > 0) ? chunk.count() : 0);
            return;
        }
        shared = BY_BULLET;
        Look base = common;
        for (int run = 0, from = 0; run < chunk.runs.count(); from = chunk.runs.end(run++)) {
            int age = batch.pool().clock() - chunk.born[from], to = chunk.runs.end(run);
            Look ofAge = table == null ? common : table.looks[table.indexAt(age)];
            keepThoseThatHold(type, looks, age, ofAge == base);
            base = ofAge;
            if ((varied & LookAttribute.OPACITY.bit()) == 0 && !(base.opacity > 0)) {
                drawn.omit(from, to);
            } else if (sprites.isUniform() && nextSprites.isUniform()) {
                Arrays.fill(
                        numbers,
                        from,
                        to,
                        numberOf(type, (int) sprites.value(), (int) nextSprites.value(), age, base, varied, looks));
            } else {
                for (int i = numberKnown(sprites, nextSprites, from, to);
                        i < to;
                        i = numberKnown(sprites, nextSprites, i + 1, to)) {
                    numbers[i] = chunk.isRemoved(i)
                            ? 0
                            : numberOf(type, (int) sprites.get(i), (int) nextSprites.get(i), age, base, varied, looks);
                }
            }
        }
    }

    /** Writes the numbers of the bullets that are drawn, from an instance on. */
    @OutOfLine
    void copy(SelectedEntryCopier drawn, int[] into, int first) {
        if (shared >= 0) {
            Arrays.fill(into, first, first + drawn.count(), shared);
        } else if (shared == BY_BULLET) {
            drawn.copy(numbers, into, first);
        } else if (shared == BY_BIRTH) {
            drawn.copy(batch.chunk().born, into, first);
            lookUp(
                    into,
                    first,
                    first + drawn.count(),
                    numbers,
                    batch.chunk().runs.earliestBorn());
        } else if (shared == BY_AGE) {
            drawn.copy(batch.chunk().born, into, first);
            countUp(
                    into,
                    first,
                    first + drawn.count(),
                    batch.chunk().runs.latestBorn() + youngestNumber - oldestNumber,
                    oldestNumber);
        } else {
            Chunk chunk = batch.chunk();
            for (int run = 0, from = first; run < chunk.runs.count(); run++) {
                if (run + 1 == chunk.runs.count() || numbers[run + 1] != numbers[run]) {
                    int to = first + drawn.countBefore(chunk.runs.end(run));
                    Arrays.fill(into, from, to, numbers[run]);
                    from = to;
                }
            }
        }
    }

    /** Numbers some entries whose looks have been made, and returns the first for which it cannot tell that. */
    @OutOfLine
    private int numberKnown(Column sprites, Column nextSprites, int from, int to) {
        for (int i = from; i < to; i++) {
            int sprite = (int) sprites.get(i), nextSprite = (int) nextSprites.get(i);
            int at = madeAt[slotOf(sprite, nextSprite)];
            if (at >= madeCount || made[at] != sprite || made[at + 1] != nextSprite) {
                return i;
            }
            numbers[i] = made[at + 2];
        }
        return to;
    }

    private static int slotOf(int sprite, int nextSprite) {
        return (sprite + 16 * nextSprite) & (SLOTS - 1);
    }

    /** Whether a column of sprite numbers shows one picture at every age. */
    private static boolean isStill(BulletType type, Column sprites) {
        return sprites.isUniform()
                && type.sprite((int) sprites.value())
                                .animations()
                                .get(0)
                                .frames()
                                .size()
                        == 1;
    }

    private void omitInvisible(LooksByAge table, SelectedEntryCopier drawn) {
        Chunk chunk = batch.chunk();
        for (int run = 0, from = 0; run < chunk.runs.count(); from = chunk.runs.end(run++)) {
            int index = table.indexAt(batch.pool().clock() - chunk.born[from]);
            if (index <= table.lastInvisible && !(table.looks[index].opacity > 0)) {
                drawn.omit(from, chunk.runs.end(run));
            }
        }
    }

    /** Replaces some births with a number, less the steps by which each is after a birth. C2 would not vectorise {@code min}. */
    @OutOfLine
    private static void countUp(int[] births, int from, int to, int birth, int number) {
        for (int i = from; i < to; i++) {
            int older = birth - births[i];
            births[i] = number + (older & older >> (Integer.SIZE - 1));
        }
    }

    /** Replaces some births with their numbers. */
    @OutOfLine
    private static void lookUp(int[] births, int from, int to, int[] numbers, int earliest) {
        for (int i = from; i < to; i++) {
            births[i] = numbers[births[i] - earliest];
        }
    }

    /** Forgets the looks made for the run before, unless they would come out the same for this one. */
    @SuppressWarnings("ReferenceEquality") // A picture is known by its identity.
    private void keepThoseThatHold(BulletType type, BaseLooks looks, int age, boolean sameBase) {
        boolean hold = sameBase;
        for (int at = 0; at < madeCount && hold; at += 3) {
            BulletLookBuilder.setPictures(type, made[at], made[at + 1], age, changed);
            Look look = looks.get(made[at + 2]);
            hold = look.picture == changed.picture && look.nextPicture == changed.nextPicture;
        }
        madeCount = hold ? madeCount : 0;
    }

    private int numberOf(BulletType type, int sprite, int nextSprite, int age, Look base, int varied, BaseLooks looks) {
        for (int at = 0; at < madeCount; at += 3) {
            if (made[at] == sprite && made[at + 1] == nextSprite) {
                return made[at + 2];
            }
        }
        BulletLookBuilder.setPictures(type, sprite, nextSprite, age, changed.set(base));
        made = madeCount < made.length ? made : Arrays.copyOf(made, 2 * madeCount);
        madeAt[slotOf(sprite, nextSprite)] = madeCount;
        made[madeCount++] = sprite;
        made[madeCount++] = nextSprite;
        made[madeCount++] = looks.addCopy(changed, varied);
        return made[madeCount - 1];
    }
}
