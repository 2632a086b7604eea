package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.SourceLocatedContent;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import org.jspecify.annotations.Nullable;

/** The base of every generated phase of a boss. A method named after a property or handler holds its default. */
@CalledByGeneratedCode
public abstract class PhaseType extends SourceLocatedContent {
    final String name;

    protected PhaseType(String id, String site, String name) {
        super(id, site);
        this.name = name;
    }

    /** Without health it ends only by time, and so cannot be hurt. */
    protected float hp(Entity unit) {
        return 0;
    }

    protected float time(Entity unit) {
        return 0;
    }

    protected float pause(Entity unit) {
        return 0;
    }

    protected boolean invulnerable(Entity unit) {
        return false;
    }

    protected int bonus(Entity unit) {
        return 0;
    }

    protected @Nullable ItemType cancelInto() {
        return null;
    }

    /** Starts its patterns. */
    protected void arm(Entity unit) {}

    /** Starts its behaviour. */
    protected void behave(Entity unit) {}

    protected void onStart(Entity unit) {}

    protected void onEnd(Entity unit, boolean beaten) {}
}
