package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.MarkColumn;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;

/** Moves a batch's cursor through those of its live bullets for which a test holds. */
@CalledByGeneratedCode
public final class ChosenBullets implements BulletIterator {
    private final Bullet bullet;
    private final MarkColumn marks;
    private Column holds;
    private int from;

    @SuppressWarnings("NullAway.Init") // It is started before each use.
    ChosenBullets(Bullet bullet, MarkColumn marks) {
        this.bullet = bullet;
        this.marks = marks;
    }

    /** Takes a column of 0 and 1. */
    ChosenBullets start(Column truths) {
        holds = truths;
        marks.markLarge(holds, 0.5f);
        from = 0;
        return this;
    }

    @Override
    public boolean next() {
        // Most tests hold for many neighbours, so the next is worth a look before a search.
        int at = from < bullet.chunk.count() && holds.get(from) == 1 ? from : marks.next(from);
        while (at >= 0 && bullet.chunk.isRemoved(at)) {
            at = marks.next(at + 1);
        }
        from = at + 1;
        bullet.index = Math.max(at, 0);
        return at >= 0;
    }
}
