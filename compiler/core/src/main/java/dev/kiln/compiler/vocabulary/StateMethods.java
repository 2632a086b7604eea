package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.vocabulary.Parameter.ignored;
import static dev.kiln.compiler.vocabulary.Parameter.number;
import static dev.kiln.compiler.vocabulary.Parameter.optional;
import static dev.kiln.compiler.vocabulary.Parameter.required;
import static dev.kiln.compiler.vocabulary.Parameter.vector;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Type;
import dev.kiln.runtime.internal.Bullet;
import dev.kiln.runtime.internal.BulletMethods;
import dev.kiln.runtime.internal.BulletMoves;
import dev.kiln.runtime.internal.Carrying;
import dev.kiln.runtime.internal.PatternMethods;

/** The methods that change one bullet or one pattern. */
final class StateMethods {
    private StateMethods() {}

    static void declare(Members all) {
        Members pattern = all.of(Types.PATTERN);
        declareVariables(pattern, PatternMethods.class);
        pattern.command("Finish", PatternMethods.class, "Stops it and its behaviour at once.");
        pattern.function(
                "SetPosition", Members.effect(Type.VOID, Carrying.class, "moveTo"), "Moves it.", vector("pos"));

        Members m = all.of(Types.BULLET);
        declareVariables(m, BulletMethods.class);
        declareMoves(m);
        m.command("SetKeyframe", BulletMethods.class, "Enters a keyframe at once.", required("num", Type.INT));
        m.command("SetBounds", BulletMethods.class, "Gives it bounds of its own.", required("bounds", Type.RECT));
        m.command("SetParentBullet", BulletMethods.class, "Sets its `parentBullet`.", required("bullet", Types.BULLET));
        m.command("Despawn", BulletMethods.class, "Starts it despawning.");
        m.command("SetDespawnStyle", BulletMethods.class, "Sets how it fades.", required("style", Types.DESPAWN_STYLE));
        m.command("SetDespawnTime", BulletMethods.class, "Sets how long it fades.", number("time"));
        m.command("DamagePlayer", Bullet.class, "Tells the game that it has hurt the player.", ignored("player"));
        m.command("HitPlayer", BulletMethods.class, "Does all that touching the player would.", ignored("player"));
        m.function(
                "IsTouchingPlayer",
                Builtin.of(Type.BOOL, BulletMethods.class, "isTouchingPlayer").reading(Input.EASED),
                "Whether its latest step touched the player.",
                ignored("player"));
    }

    private static void declareVariables(Members m, Class<?> owner) {
        m.command("SetIntVar", owner, "Sets its `intVar`.", required("var", Type.INT));
        m.command("SetFloatVar", owner, "Sets its `floatVar`.", number("var"));
        m.command("SetVectorVar", owner, "Sets its `vectorVar`.", vector("var"));
    }

    private static void declareMoves(Members m) {
        m.command("SetPosition", BulletMoves.class, "Moves it.", vector("pos"));
        m.command("SetPosB", BulletMoves.class, "Moves and turns it so that its tip is at a point.", vector("posB"));
        m.command("SetVelocity", BulletMoves.class, "Sets its velocity.", vector("vel"));
        m.command("AddVelocity", BulletMoves.class, "Adds to its velocity.", vector("vel"));
        m.command("SetImpulseVelocity", BulletMoves.class, "Sets its impulse.", vector("vel"));
        m.command("AddImpulseVelocity", BulletMoves.class, "Adds to its impulse.", vector("impulse"));
        m.command("AddForce", BulletMoves.class, "Adds a force, over its mass, to its impulse.", vector("force"));
        m.command("SetFacingAngle", BulletMoves.class, "Sets its facing.", number("angle"));
        m.command("SetFacingDirection", BulletMoves.class, "Faces it along a vector.", vector("dir"));
        m.command(
                "Redirect",
                BulletMoves.class,
                "Swings its velocity to a direction, which stays its move direction.",
                vector("dir"));
        m.command("ClearRedirect", BulletMoves.class, "Gives its move direction back to its keyframes.");
        m.command(
                "Reflect",
                BulletMoves.class,
                "Bounces it off a surface at a point.",
                vector("pos"),
                vector("normal"),
                optional("shouldRedirect", Expr.of(true)),
                ignored("unit"));
    }
}
