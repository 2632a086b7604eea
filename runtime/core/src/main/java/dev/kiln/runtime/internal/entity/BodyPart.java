package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Part;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.internal.pattern.PatternType;
import dev.kiln.runtime.internal.state.Handles;

/** A range of the patches of a body, as the game and its scripts see it: one patch, or all that have one name. */
public final class BodyPart implements Part {
    /** A part's handle is its unit's, with its number plus one in the ten bits below the sign. */
    private static final int NUMBER_SHIFT = 53;

    private static final long NUMBER_MASK = 0x3FFL << NUMBER_SHIFT;

    final PartLayout type;
    final int first, end;

    private final DestructibleBody body;
    private final EntityContext context;
    private final BodyOwner owner;

    private final int number;

    BodyPart(DestructibleBody body, PartLayout type, int number, int first, int end) {
        this.body = body;
        this.type = type;
        this.number = number;
        this.first = first;
        this.end = end;
        context = body.context;
        owner = body.owner;
    }

    static long unitOf(long handle) {
        return handle & ~NUMBER_MASK;
    }

    static int numberOf(long handle) {
        return (int) ((handle & NUMBER_MASK) >>> NUMBER_SHIFT) - 1;
    }

    public long handle() {
        return body.unitHandle | (number + 1L) << NUMBER_SHIFT;
    }

    @Override
    public Unit unit() {
        return owner.unit();
    }

    long patchHandle(int index) {
        return index >= 0 && index < count() ? body.numbered(first + index).handle() : Handles.NONE;
    }

    public long unitHandle() {
        return body.unitHandle;
    }

    @Override
    public String name() {
        return type.id();
    }

    /** Its patches, dead ones among them. */
    public int count() {
        return end - first;
    }

    public int numAlive() {
        int alive = 0;
        for (int patch = first; patch < end; patch++) {
            alive += body.isAlive(patch) ? 1 : 0;
        }
        return alive;
    }

    @Override
    public float hp() {
        return owner.unit().isAlive() ? body.health(first, end) : 0;
    }

    @Override
    public float maxHp() {
        return body.maxHealth(first, end);
    }

    @Override
    public boolean isAlive() {
        return hp() > 0;
    }

    @Override
    public boolean isProtected() {
        return isAlive() && body.protects(type);
    }

    /** The x of its middle, in world units. */
    public float x() {
        float sum = 0;
        for (int patch = first; patch < end; patch++) {
            sum += body.patchX(patch);
        }
        return sum / count();
    }

    public float y() {
        float sum = 0;
        for (int patch = first; patch < end; patch++) {
            sum += body.patchY(patch);
        }
        return sum / count();
    }

    @Override
    public float positionX() {
        return context.terrain.tileX(x());
    }

    @Override
    public float positionY() {
        return context.terrain.tileY(y());
    }

    @Override
    public void damage(float amount) {
        for (int patch = first; patch < end && amount > 0; patch++) {
            owner.lose(body.unitShare(patch, body.hurt(patch, amount)));
        }
    }

    @Override
    public void heal(float amount) {
        for (int patch = first; patch < end && amount > 0; patch++) {
            owner.regain(body.unitShare(patch, body.mend(patch, amount)));
        }
    }

    /** Starts a pattern on each of its living patches, and returns the handle of the first. */
    public long addPattern(PatternType pattern, float angle, int mirrorMode, float size, int level) {
        long earliest = Handles.NONE;
        for (int patch = first; patch < end; patch++) {
            long added = owner.mounts().add(patch, pattern, angle, mirrorMode, size, level);
            earliest = earliest == Handles.NONE ? added : earliest;
        }
        return earliest;
    }

    public void removeChildPattern(PatternType pattern) {
        owner.mounts().finish(pattern, first, end);
    }

    public void clearChildPatterns() {
        owner.mounts().finish(null, first, end);
    }

    @Override
    public String toString() {
        return name() + " of " + owner.unit();
    }
}
