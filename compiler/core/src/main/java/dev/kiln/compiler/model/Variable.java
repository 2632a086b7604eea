package dev.kiln.compiler.model;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.scenario.TestScenarioRun;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.shooter.Ship;
import dev.kiln.runtime.internal.shooter.Timeline;

/**
 * A named value that is not built in.
 *
 * @param word where it lies in its block, if it has one; or what tells apart two locals of one name
 */
public record Variable(String name, Type type, Home home, int word) {
    /** Where a variable is kept. */
    public enum Home {
        /** What the script runs on, or another object that its Java method is handed. */
        OWNER,
        /** A parameter of a handler or subroutine, or a name given to part of an expression. */
        LOCAL,
        /** A local that a statement declares, or a function's parameter. Statements can set it. */
        MUTABLE,
        /** Among the declared properties of the pattern that the script runs on. */
        PROPERTY
    }

    public static final Variable STAGE = owner("stage", new Type.Thing("Stage", RunningWorld.class, false));
    public static final Variable BULLET = owner("bullet", new Type.Thing("Bullet", Bullet.class, true));
    public static final Variable PATTERN = owner("pattern", new Type.Thing("Pattern", PatternInstance.class, true));

    public static final Variable UNIT = owner("unit", new Type.Thing("Unit", Entity.class, true));
    public static final Variable SCENARIO = owner("scenario", new Type.Thing("Scenario", TestScenarioRun.class, false));

    public static final Variable TIMELINE = owner("timeline", new Type.Thing("Timeline", Timeline.class, false));
    public static final Variable SHIP = owner("ship", new Type.Thing("Ship", Ship.class, false));

    public static Variable owner(String name, Type.Thing type) {
        return new Variable(name, type, Home.OWNER, 0);
    }

    public static Variable local(String name, Type type) {
        return new Variable(name, type, Home.LOCAL, 0);
    }

    public Expr read() {
        return new Expr.Read(this);
    }

    /** Whether an expression, or any part of it, reads this variable. */
    public boolean isReadBy(Expr expr) {
        return expr.equals(read()) || expr.operands().stream().anyMatch(this::isReadBy);
    }
}
