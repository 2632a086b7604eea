package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.combat.StatusType;
import java.util.List;

/** The keys of a status. A script or a handler becomes the method of {@code StatusType} that has its name. */
public final class StatusProperties {
    /** The unit that inflicted it, which all its scripts see. They run as its bearer. */
    public static final Variable CASTER = Variable.local("caster", Types.UNIT);

    public static final PropertyTable TABLE = new PropertyTable("status");
    public static final Property NAME = TABLE.constant("name", Type.STRING, "A title, for people.");
    public static final Property STACKING = TABLE.script(
            "stacking",
            new Expr.Literal(
                    Types.choice(StatusType.Stacking.class, "refresh extend stack"), StatusType.Stacking.REFRESH),
            "Whether a second dose starts the duration again, adds to it, or is a copy of its own.");
    public static final Property MAX_DURATION =
            TABLE.script("maxDuration", FLOAT, "The most seconds that `extend` can leave it with.");

    /** The times, which must be above 0. */
    public static final List<Property> TIMES = List.of(
            TABLE.script("duration", FLOAT, "Seconds that it lasts. Without one it lasts until it is cleansed."),
            TABLE.script("interval", FLOAT, "Seconds between its ticks. 1 by default."),
            MAX_DURATION);

    /** The other numbers, which cannot be less than 0. */
    public static final List<Property> AMOUNTS = List.of(
            TABLE.script("damage", FLOAT, "Special damage at the end of each interval."),
            TABLE.script("speedFactor", FLOAT, "Multiplies its bearer's `speed`."),
            TABLE.script("damageFactor", FLOAT, "Multiplies its bearer's `damageFactor`."),
            TABLE.script("takenFactor", FLOAT, "Multiplies its bearer's `takenFactor`."));

    static {
        TABLE.script("silences", BOOL, "Its bearer cannot play.");
        TABLE.script("roots", BOOL, "Its bearer cannot move.");
        TABLE.script("stuns", BOOL, "Its bearer can neither play nor move.");
        TABLE.handler("onStart", "Runs when a unit gets it, but not when it is refreshed or extended.");
        TABLE.handler("onTick", "Runs at the end of each interval, after the damage.");
        TABLE.handler("onEnd", "Runs when it runs out or is cleansed.");
    }

    private StatusProperties() {}
}
