package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Input.OWNER;
import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.VECTOR;
import static dev.kiln.compiler.vocabulary.Members.effect;
import static dev.kiln.compiler.vocabulary.Parameter.optional;
import static dev.kiln.compiler.vocabulary.Parameter.required;
import static dev.kiln.compiler.vocabulary.Parameter.vector;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.entity.UnitMovementMethods;
import java.util.Optional;

/** The methods with which a unit walks, finds its way, turns and chooses its animation. */
public final class RoomNames {
    private static final Builtin ANIMATE = Members.effect(Type.VOID, UnitMovementMethods.class, "animate");

    private RoomNames() {}

    static void declare(Members m) {
        Parameter unit = required("target", Types.UNIT);
        m.value(
                "Heading heading",
                VECTOR,
                "headingX headingY",
                OWNER,
                "The unit vector along which it last walked or aimed.");
        m.value(
                "IsMoving isMoving",
                BOOL,
                "isMoving",
                OWNER,
                "Whether it has walked in this tick or the last, or is taking a step.");
        m.function(
                "Move",
                effect(Type.VOID, UnitMovementMethods.class, "move"),
                "Walks for this tick, at a share of its `speed` from 0 to 1. On a grid it is `Step`.",
                vector("dir"),
                optional("share", Expr.of(1f)));
        m.function(
                "MoveToward",
                effect(BOOL, UnitMovementMethods.class, "moveTowardUnit"),
                "Walks for this tick toward a unit, round walls and rocks. False if it is null, or no way leads there.",
                unit);
        m.function(
                "MoveToward",
                effect(BOOL, UnitMovementMethods.class, "moveTowardPoint"),
                "The same, toward a point.",
                vector("target"));
        m.function(
                "CanSee",
                Builtin.of(BOOL, UnitMovementMethods.class, "canSeeUnit").reading(OWNER),
                "Whether a unit is in play, with no wall or rock on the straight line to it.",
                unit);
        m.function(
                "CanSee",
                Builtin.of(BOOL, UnitMovementMethods.class, "canSeePoint").reading(OWNER),
                "The same, for a point.",
                vector("target"));
        m.command("Face", UnitMovementMethods.class, "Turns it, and faces it left or right.", vector("dir"));
        m.function(
                "Animate",
                ANIMATE,
                "Starts an animation of its sprite, unless that is showing already.",
                required("name", Type.STRING));
    }

    /** The name that an expression gives its own unit's {@code Animate}, if it is such a call. */
    public static Optional<Expr> ownAnimationNamedBy(Expr expr) {
        return expr instanceof Expr.Call call
                        && call.builtin().equals(ANIMATE)
                        && call.operands().get(0).equals(Variable.UNIT.read())
                ? Optional.of(call.operands().get(1))
                : Optional.empty();
    }
}
