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
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.effect.ArenaEase;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.script.BulletMethods;
import dev.kiln.runtime.internal.script.PatternMethods;

/** The methods that change one bullet, one pattern or the arena. */
final class StateMethods {
    private StateMethods() {}

    static void declare(Members all) {
        Members pattern = all.of(Types.PATTERN);
        declareVariables(pattern, PatternMethods.class);
        pattern.command("Finish", PatternMethods.class, "Stops it and its behaviour at once.");
        pattern.command("SetPosition", PatternMethods.class, "Moves it.", vector("pos"));

        pattern.command(
                "SetBulletAnchor", PatternMethods.class, "Anchors it to a bullet.", required("bullet", Types.BULLET));
        pattern.command("RemoveAnchor", PatternMethods.class, "Frees it from its anchor, to run on where it is.");
        pattern.command("DespawnBulletAnchor", PatternMethods.class, "Despawns the bullet that it is anchored to.");
        pattern.function(
                "GetTotalTimeEstimate",
                Builtin.of(Type.FLOAT, PatternMethods.class, "getTotalTimeEstimate")
                        .reading(Input.OWNER, Input.DRAW),
                "Seconds from its first tick to its last volley, as its scripts now stand; 0 if it is endless or Manual.");
        all.of(Types.STAGE)
                .function(
                        "LerpBounds",
                        Type.VOID,
                        "Eases the arena to new bounds.",
                        site -> site.call(
                                Members.effect(Type.VOID, ArenaEase.class, "lerpBounds"),
                                site.get("bounds"),
                                site.get("time"),
                                site.get("easingType"),
                                site.where()),
                        required("bounds", Type.RECT),
                        optional("time", Expr.of(0f)),
                        optional("easingType", new Expr.Literal(Types.EASING, Easing.LINEAR)));

        Members m = all.of(Types.BULLET);
        TintMethods.declare(m);
        m.function(
                "Transform",
                Type.VOID,
                "Starts it again as a bullet of another definition, at `angle` or else along its move direction.",
                site -> site.has("angle")
                        ? site.call(
                                Members.effect(Type.VOID, BulletMethods.class, "transformToward"),
                                site.receiver(),
                                site.get("path"),
                                site.get("angle"))
                        : site.call(
                                Members.effect(Type.VOID, BulletMethods.class, "transform"),
                                site.receiver(),
                                site.get("path")),
                required("path", Types.BULLET_ID),
                optional("angle", Type.FLOAT),
                ignored("statusPaths"));
        declareVariables(m, BulletMethods.class);
        declareMoves(m);
        m.command("SetKeyframe", BulletMethods.class, "Enters a keyframe at once.", required("num", Type.INT));
        m.command("SetBounds", BulletMethods.class, "Gives it bounds of its own.", required("bounds", Type.RECT));
        m.command("SetParentBullet", BulletMethods.class, "Sets its `parentBullet`.", required("bullet", Types.BULLET));
        m.command("Despawn", BulletMethods.class, "Starts it despawning.");
        m.command("SetDespawnStyle", BulletMethods.class, "Sets how it fades.", required("style", Types.DESPAWN_STYLE));
        m.command("SetDespawnTime", BulletMethods.class, "Sets how long it fades.", number("time"));
        m.command(
                "DamagePlayer", BulletMethods.class, "Tells the game that it has hurt the player.", ignored("player"));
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
        m.command("SetPosition", BulletMoveMethods.class, "Moves it.", vector("pos"));
        m.command(
                "SetPosB",
                BulletMoveMethods.class,
                "Moves and turns it so that its tip is at a point.",
                vector("posB"));
        m.command("SetVelocity", BulletMoveMethods.class, "Sets its velocity.", vector("vel"));
        m.command("AddVelocity", BulletMoveMethods.class, "Adds to its velocity.", vector("vel"));
        m.command("SetImpulseVelocity", BulletMoveMethods.class, "Sets its impulse.", vector("vel"));
        m.command("AddImpulseVelocity", BulletMoveMethods.class, "Adds to its impulse.", vector("impulse"));
        m.command("AddForce", BulletMoveMethods.class, "Adds a force, over its mass, to its impulse.", vector("force"));
        m.command("SetFacingAngle", BulletMoveMethods.class, "Sets its facing.", number("angle"));
        m.command("SetFacingDirection", BulletMoveMethods.class, "Faces it along a vector.", vector("dir"));
        m.command(
                "Redirect",
                BulletMoveMethods.class,
                "Swings its velocity to a direction, which stays its move direction.",
                vector("dir"));
        m.command("ClearRedirect", BulletMoveMethods.class, "Gives its move direction back to its keyframes.");
        m.command(
                "Reflect",
                BulletMoveMethods.class,
                "Bounces it off a surface at a point.",
                vector("pos"),
                vector("normal"),
                optional("shouldRedirect", Expr.of(true)),
                ignored("unit"));
    }
}
