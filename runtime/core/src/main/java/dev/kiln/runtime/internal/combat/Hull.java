package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.Bullet;
import dev.kiln.runtime.internal.store.Archive;
import org.jspecify.annotations.Nullable;

/** What a unit is made of, when it is more than a circle with health. Lengths are in world units. */
public interface Hull {
    /** The radius of the circle round the unit's centre that it lies within. */
    float reach();

    /** Whether a bullet's latest step touched it. This must change nothing. */
    boolean isTouchedBy(Bullet bullet);

    /** Settles the touch of a bullet that belongs to no card. */
    void hit(Bullet bullet);

    /**
     * Takes a card's damage, and returns the health that the unit loses by it.
     *
     * @param bullet the projectile that touched it, or null for a hit that comes straight from the point {@code x}, {@code y}
     */
    float absorb(float damage, @Nullable Bullet bullet, float x, float y);

    /** Runs in each of the unit's turns, after its scripts. */
    void tick();

    /** Draws it about a centre. */
    void draw(DrawList list, float x, float y, float lag);

    /** Passes its state through an archive. One that is loading has just been made. */
    void archive(Archive archive);
}
