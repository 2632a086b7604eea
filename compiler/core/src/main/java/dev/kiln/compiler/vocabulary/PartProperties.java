package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;

/** The keys of one of a unit's {@code parts}. Its scripts run on the unit. */
public final class PartProperties {
    public static final PropertyTable TABLE = new PropertyTable("part");

    public static final Property KEY = TABLE.constant(
            "key",
            Type.STRING,
            "The palette key of its pixels, or their colour as `#rrggbb`. Each connected patch of them is one part.");
    public static final Property HP = TABLE.script("hp", Type.FLOAT, "The health of each patch.");
    public static final Property REQUIRES =
            TABLE.list("requires", Type.STRING, "The names of other parts. It is protected while any of them lives.");

    static {
        TABLE.constant("pattern", Types.PATTERN_ID, "Starts on each patch as the unit enters play, anchored to it.");
        TABLE.handler(
                "onDestroyed",
                "Runs when a patch has lost all its health, or has been cut off.",
                Variable.local("part", Types.PART));
    }

    private PartProperties() {}
}
