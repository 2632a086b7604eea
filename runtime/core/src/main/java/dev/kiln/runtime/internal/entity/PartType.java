package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.pattern.PatternType;
import org.jspecify.annotations.Nullable;

/** The base of every generated part. A method named after a property or handler holds its default. */
public abstract class PartType extends PartLayout {
    protected PartType(String name, String site, int firstPatch, int endPatch, int... requires) {
        super(name, site, firstPatch, endPatch, requires);
    }

    protected abstract float hp(Entity unit);

    protected @Nullable PatternType pattern(Entity unit) {
        return null;
    }

    protected void onDestroyed(Entity unit, long part) {}
}
