package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.VECTOR;
import static dev.kiln.compiler.vocabulary.Members.effect;
import static dev.kiln.compiler.vocabulary.Parameter.ignored;
import static dev.kiln.compiler.vocabulary.Parameter.optional;
import static dev.kiln.compiler.vocabulary.Parameter.required;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.script.SpawnCalls;
import java.util.List;

/** The methods that spawn bullets and patterns. Positions and angles are absolute. */
final class SpawnMethods {
    private static final Parameter BULLET = required("path", Types.BULLET_ID);
    private static final Parameter POS = optional("pos", Expr.vector(0, 0));
    private static final Parameter ANGLE = optional("angle", Expr.of(0f));
    private static final Parameter ANGLE_OR = optional("angle", FLOAT);
    private static final Parameter DIR = optional("dir", VECTOR);
    private static final Parameter SIZE = optional("sizeMultiplier", Expr.of(1f));
    private static final Parameter LEVEL = optional("level", Expr.of(0));
    private static final Parameter MIRROR_ANGLES = optional("mirrorBulletAngles", Expr.of(false));
    private static final Parameter MIRROR_MODE =
            optional("mirrorMode", new Expr.Literal(Types.MIRROR_MODE, ContentEnums.MirrorMode.NONE));
    private static final Parameter TARGET = ignored("targetPlayer");

    private static final Parameter LOOK = optional("look", BulletMlProperties.LOOK_ID);
    private static final Parameter SCALE = optional("scale", FLOAT);

    private SpawnMethods() {}

    static void declare(Members all) {
        Builtin addBullet = effect(Types.BULLET, SpawnCalls.class, "addBullet");
        all.of(Types.PATTERN)
                .function(
                        "AddBullet",
                        Types.BULLET,
                        "Fires one bullet, outside any volley. It lives through `simulateTime` seconds at once, hitting nothing.",
                        site -> site.call(
                                addBullet,
                                site.receiver(),
                                site.get("pos"),
                                site.get("path"),
                                site.get("angle"),
                                site.get("sizeMultiplier"),
                                site.get("level"),
                                site.get("parallelNum"),
                                site.get("fanNum"),
                                site.get("addImpulseVelocity"),
                                site.get("simulateTime")),
                        POS,
                        BULLET,
                        ANGLE,
                        SIZE,
                        optional("simulateTime", Expr.of(0f)),
                        LEVEL,
                        optional("parallelNum", Expr.of(0)),
                        optional("fanNum", Expr.of(0)),
                        optional("addImpulseVelocity", Expr.vector(0, 0)),
                        TARGET);

        Builtin addChildPattern = effect(Types.PATTERN, SpawnCalls.class, "addChildPattern");
        all.of(Types.PATTERN)
                .function(
                        "AddPattern",
                        Types.PATTERN,
                        "Spawns a pattern that is anchored to it, and ends with it. `look` and `scale` are for BulletML.",
                        anchoredBy(addChildPattern),
                        required("path", Types.PATTERN_ID),
                        ANGLE,
                        MIRROR_MODE,
                        SIZE,
                        LEVEL,
                        LOOK,
                        SCALE);

        Members bullet = all.of(Types.BULLET);
        bullet.function(
                "AddBullet",
                effect(Types.BULLET, SpawnCalls.class, "addChild"),
                "Fires a bullet whose parent it is.",
                BULLET,
                POS,
                ANGLE,
                SIZE,
                LEVEL);
        Builtin addPattern = effect(Types.PATTERN, SpawnCalls.class, "addPattern");
        bullet.function(
                "AddPattern",
                Types.PATTERN,
                "Spawns a pattern that is anchored to it. `look` and `scale` are for BulletML.",
                anchoredBy(addPattern),
                required("path", Types.PATTERN_ID),
                ANGLE,
                MIRROR_MODE,
                SIZE,
                LEVEL,
                ignored("pos"),
                TARGET,
                LOOK,
                SCALE);

        Members stage = all.of(Types.STAGE);
        Builtin spawnBullet = effect(Types.BULLET, SpawnCalls.class, "spawnBullet");
        stage.function(
                "SpawnBullet",
                Types.BULLET,
                "Fires a bullet that belongs to no pattern.",
                site -> site.call(
                        spawnBullet,
                        site.get("path"),
                        site.get("pos"),
                        angle(site),
                        site.get("addVelocity"),
                        site.get("mirrorBulletAngles"),
                        site.get("sizeMultiplier"),
                        site.get("opacityMultiplier"),
                        site.get("bulletNum"),
                        site.get("level")),
                BULLET,
                POS,
                ANGLE_OR,
                DIR,
                optional("addVelocity", Expr.vector(0, 0)),
                MIRROR_ANGLES,
                SIZE,
                optional("opacityMultiplier", Expr.of(1f)),
                optional("bulletNum", Expr.of(0)),
                LEVEL,
                ignored("forceLegacyBullet"),
                TARGET);
        for (String name : List.of("SpawnPattern", "AddPattern")) {
            stage.function(
                    name,
                    Types.PATTERN,
                    "Spawns a pattern on its own: `path`, or the one of `paths` at `pathIndex`. `look` and `scale` are for BulletML.",
                    site -> BulletMlProperties.dress(site, spawnPattern(site, name.equals("AddPattern"))),
                    optional("path", Types.PATTERN_ID),
                    POS,
                    ANGLE_OR,
                    DIR,
                    optional("mirrorPatternRotation", Expr.of(false)),
                    MIRROR_ANGLES,
                    SIZE,
                    optional("loopNum", Expr.of(0)),
                    LEVEL,
                    optional("pathIndex", Expr.of(0)),
                    LOOK,
                    SCALE,
                    Parameter.list("paths", Types.PATTERN_ID),
                    ignored("statusPaths"),
                    ignored("statusIndices"),
                    TARGET);
        }
    }

    private static Expr spawnPattern(CallSite site, boolean added) {
        if (site.has("path") != site.rest().isEmpty()) {
            return site.refuse(
                    site.has("path") ? Code.CONFLICT : Code.MISSING_PROPERTY, "give one of `path` and `paths`");
        }
        Expr path = site.has("path") ? site.get("path") : site.selectWrapped(site.get("pathIndex"), site.rest());
        return site.call(
                effect(Types.PATTERN, SpawnCalls.class, "spawnPattern"),
                path,
                site.get("pos"),
                angle(site),
                site.get("mirrorPatternRotation"),
                site.get("mirrorBulletAngles"),
                site.get("sizeMultiplier"),
                site.get("loopNum"),
                site.get("level"),
                Expr.of(added));
    }

    private static Expr angle(CallSite site) {
        if (!site.has("dir")) {
            return site.get("angle", Expr.of(0f));
        }
        return site.has("angle")
                ? site.refuse(Code.CONFLICT, "give one of `angle` and `dir`, not both")
                : site.call(VectorFunctions.VEC_TO_ANGLE, site.get("dir"));
    }

    /** Lowers an {@code AddPattern} to the method that anchors the new pattern to the receiver. */
    private static Signature.Lowering anchoredBy(Builtin add) {
        return site -> BulletMlProperties.dress(
                site,
                site.call(
                        add,
                        site.receiver(),
                        site.get("path"),
                        site.get("angle"),
                        site.get("mirrorMode"),
                        site.get("sizeMultiplier"),
                        site.get("level")));
    }
}
