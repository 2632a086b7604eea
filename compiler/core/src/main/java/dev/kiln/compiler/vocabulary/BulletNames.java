package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Input.AGE;
import static dev.kiln.compiler.model.Input.EASED;
import static dev.kiln.compiler.model.Input.KEYFRAME;
import static dev.kiln.compiler.model.Input.OWNER;
import static dev.kiln.compiler.model.Input.SPAWN;
import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;
import static dev.kiln.compiler.model.Type.VECTOR;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Type;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.script.BulletParentMethods;

/** The values of a bullet. What each depends on decides how fast a bullet that reads it can be. */
public final class BulletNames {
    public static final Builtin POSITION =
            Builtin.of(VECTOR, Bullet.class, "x", "y").reading(OWNER);
    public static final Builtin SPAWN_POSITION =
            Builtin.of(VECTOR, Bullet.class, "spawnX", "spawnY").reading(SPAWN);
    public static final Builtin START_ANGLE =
            Builtin.of(FLOAT, Bullet.class, "startAngle").reading(SPAWN);

    public static final Builtin START_SPEED =
            Builtin.of(FLOAT, Bullet.class, "startSpeed").reading(SPAWN);
    public static final Builtin START_TIME =
            Builtin.of(FLOAT, Bullet.class, "startTime").reading(SPAWN);
    static final Builtin PATTERN =
            Builtin.of(Types.PATTERN, PatternInstance.class, "of").reading(OWNER);

    private BulletNames() {}

    static void declare(Members m) {
        m.value("Bullet bullet", Types.BULLET, "The bullet.", CallSite::receiver);
        m.value("DataPath bulletDataPath", Types.BULLET_ID, "dataPath", OWNER, "Its definition.");
        m.value("Position bulletPos", VECTOR, "Where it is.", Signature.Lowering.to(POSITION));
        m.value("LastPosition bulletLastPos", VECTOR, "lastX lastY", OWNER, "Where it was before its latest step.");
        m.value("Velocity bulletVel", VECTOR, "velocityX velocityY", OWNER, "Its velocity, without its impulse.");
        m.value("ImpulseVelocity", VECTOR, "impulseX impulseY", OWNER, "Its impulse.");
        m.value("FacingAngle facingAngle bulletAngle", FLOAT, "facingAngle", OWNER, "Where it faces.");
        m.value(
                "FacingDirection facingDir",
                VECTOR,
                "facingDirX facingDirY",
                OWNER,
                "Where it faces, as a unit vector.");
        m.value("Mass bulletMass", FLOAT, "mass", OWNER, "Its mass.");
        m.value("IsAnchored isAnchored", BOOL, "isAnchored", OWNER, "Its `anchored`.");
        m.value("IsDespawning isDespawning", BOOL, "isDespawning", OWNER, "Whether it is only a fading picture.");
        m.value(
                "IsRedirected isRedirected",
                BOOL,
                "isRedirected",
                OWNER,
                "Whether `Redirect` has set its move direction.");
        m.value("IsPlayerBullet isPlayerBullet", BOOL, "isPlayerBullet", OWNER, "Its `isPlayerBullet`.");
        m.value(
                "CollideWithPlayer collideWithPlayer",
                BOOL,
                "Whether it can hit the player now.",
                Signature.Lowering.to(
                        Builtin.of(BOOL, Bullet.class, "collideWithPlayer").reading(OWNER, KEYFRAME)));
        link(
                m,
                "ParentBullet parentBullet",
                Types.BULLET,
                "parentBullet",
                "The bullet that fired it, or that its pattern is anchored to.");
        link(m, "HasParentBullet hasParentBullet", BOOL, "hasParentBullet", "Whether that bullet is live.");
        m.value("ChildBullet childBullet", Types.BULLET, "childBullet", OWNER, "The latest bullet that it added.");
        link(m, "ParentPattern parentPattern", Types.PATTERN, "parentPattern", "The pattern that fired it.");
        m.value("HasParentPattern hasParentPattern", BOOL, "hasParentPattern", OWNER, "Whether a pattern fired it.");
        link(
                m,
                "PatternProgress patternProgress pp",
                FLOAT,
                "patternProgress",
                "Its pattern's progress when it was fired.");
        PatternNames.declareVariables(m);
        declareTimes(m);
        declareShot(m);
        declareEased(m);
    }

    private static void link(Members m, String names, Type type, String method, String doc) {
        m.value(
                names,
                type,
                doc,
                Signature.Lowering.to(
                        Builtin.of(type, BulletParentMethods.class, method).reading(OWNER)));
    }

    private static void declareTimes(Members m) {
        m.value("Time bulletTime", FLOAT, "time", AGE, "Its age in seconds.");
        m.value("Lifetime", FLOAT, "lifetime", Input.LIFETIME, "Its lifetime in seconds, or 0.");
        m.value(
                "LifetimeProgress lifetimeProgress",
                FLOAT,
                "Its age over its lifetime; 0 if it has none.",
                Signature.Lowering.to(
                        Builtin.of(FLOAT, Bullet.class, "lifetimeProgress").reading(AGE, Input.LIFETIME)));
        m.value("FrameTime bulletFrameTime", FLOAT, "keyTime", KEYFRAME, "Seconds since it entered its keyframe.");
        m.value("KeyNum keyNum", INT, "keyNum", KEYFRAME, "Its keyframe, from 0.");
        m.value(
                "KeyProgress keyProgress",
                FLOAT,
                "keyProgress",
                KEYFRAME,
                "How far through its keyframe it is, from 0 to 1.");
        m.value(
                "NumKeyLoops numKeyLoops",
                INT,
                "numKeyLoops",
                KEYFRAME,
                "How many times its keyframes have wrapped round.");
        m.value("MoveMode moveMode", Types.MOVE_MODE, "moveMode", KEYFRAME, "The `moveMode` in force.");
    }

    private static void declareShot(Members m) {
        m.value("SpawnPosition spawnPos", VECTOR, "Where it was spawned.", Signature.Lowering.to(SPAWN_POSITION));
        m.value("StartAngle startAngle", FLOAT, "Its spawn angle.", Signature.Lowering.to(START_ANGLE));
        m.value(
                "StartTime bulletStartTime",
                FLOAT,
                "The stage's time when its age was 0.",
                Signature.Lowering.to(START_TIME));
        m.value("VolleyNum volleyNum", INT, "volleyNum", SPAWN, "The volley that it was fired in.");
        m.value("BulletNum bulletNum", INT, "bulletNum", SPAWN, "Its spoke.");
        m.value("NumBullets numBullets", INT, "numBullets", SPAWN, "How many spokes its volley had.");
        m.value("FanNum fanNum bulletFanNum", INT, "fanNum", SPAWN, "Its place in its fan.");
        m.value("ParallelNum parallelNum bulletParallelNum", INT, "parallelNum", SPAWN, "Its place in its row.");
        m.value("StackNum stackNum", INT, "stackNum", SPAWN, "Its place in its stack.");
        m.value("Level level", INT, "level", SPAWN, "The `level` that it was spawned with.");
        m.value("SizeMultiplier sizeMultiplier", FLOAT, "sizeMultiplier", SPAWN, "What its shape is scaled by.");
    }

    private static void declareEased(Members m) {
        m.value(
                "MoveAngle moveAngle",
                FLOAT,
                "moveAngle",
                EASED,
                "Its move direction or its heading, as an absolute angle.");
        m.value("Direction dir", VECTOR, "dirX dirY", EASED, "Its move direction, as a unit vector.");
        m.value("FacingSpeed facingSpeed", FLOAT, "facingSpeed", EASED, "Its `facingSpeedPercent` now.");
        m.value("RotationSpeed rotationSpeed", FLOAT, "rotationSpeed", EASED, "Its `rotationSpeed` now.");
        m.value("Radius radius", FLOAT, "radius", EASED, "Its `radius` now.");
        m.value("Length length", FLOAT, "length", EASED, "Its `length` now.");
        m.value("CrossWidth crossWidth", FLOAT, "crossWidth", EASED, "Its `crossWidth` now.");
        m.value("CrossDistance crossDist", FLOAT, "crossDist", EASED, "Its `crossDistance` now.");
        m.value("RectSize rectSize", VECTOR, "rectSizeX rectSizeY", EASED, "Its `rectSize` now.");
        m.value(
                "RectWidthMods rectWidthMods",
                VECTOR,
                "rectWidthModsX rectWidthModsY",
                EASED,
                "Its `rectWidthMods` now.");
        m.value("Opacity opacity", FLOAT, "opacity", EASED, "Its `opacity` now.");
        m.value("PosA bulletPosA", VECTOR, "posAX posAY", EASED, "Its tail.");
        m.value("PosB bulletPosB", VECTOR, "posBX posBY", EASED, "Its tip.");
    }
}
