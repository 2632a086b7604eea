package dev.kiln.runtime.combat;

import java.util.List;

/**
 * What a unit with {@code pixelHp} is made of. Lengths are in tiles, as in {@link Unit}. Like its unit, the object stays
 * good when its world restores one of its own snapshots.
 */
public interface Body {
    /** The pixels that it has left, those of its parts among them. */
    int pixelCount();

    /** The pixels that it has when it is whole. */
    int maxPixelCount();

    /** How it is turned, in degrees anticlockwise. */
    float angle();

    /** Turns it about its centre, for drawing and for hits alike. */
    void setAngle(float degrees);

    /** Whether a pixel covers a point. */
    boolean isSolidAt(float x, float y);

    /** One part for each patch, dead ones among them: by name in the order written, then from the top left of the sprite. */
    List<Part> parts();

    /**
     * The part of a name, whatever its letter case. If several patches have the name, it stands for them all together.
     *
     * @throws IllegalArgumentException if there is none
     */
    Part part(String name);
}
