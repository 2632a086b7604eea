package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.pattern.PatternMounts;
import dev.kiln.runtime.internal.state.ScriptOwner;

/** What a body needs of the entity that is made of it. */
interface BodyOwner {
    Unit unit();

    /** What answers for its work in the world's budget. */
    ScriptOwner payer();

    /** What the world knows its unit by. */
    long handle();

    /** Its circle, in world units. */
    Target target();

    PatternMounts mounts();

    /** What multiplies the damage that it takes. */
    float takenFactor();

    /** Takes the health that its body has lost, and may die of it. */
    void lose(float amount);

    /** Gives the health that its body has gained. */
    void regain(float amount);

    /** Works out the health of each patch of a part. */
    float partHp(PartLayout part);

    /** Starts a part's pattern on one of its patches. */
    void arm(PartLayout part, int patch);

    /** Runs a part's {@code onDestroyed} for the patch of a handle. */
    void destroyed(PartLayout part, long patch);
}
