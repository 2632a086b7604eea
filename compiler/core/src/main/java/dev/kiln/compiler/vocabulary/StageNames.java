package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.model.Input.WORLD;
import static dev.kiln.compiler.model.Type.BOOL;
import static dev.kiln.compiler.model.Type.FLOAT;
import static dev.kiln.compiler.model.Type.INT;
import static dev.kiln.compiler.model.Type.VECTOR;

import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.Player;

/** The values of the stage and of the player. */
public final class StageNames {
    public static final Builtin PLAYER_POSITION =
            Builtin.of(VECTOR, Player.class, "x", "y").reading(WORLD);
    public static final Builtin PLAYER =
            Builtin.of(Types.PLAYER, RunningWorld.class, "player").reading(WORLD);

    private StageNames() {}

    static void declare(Members all) {
        all.value(
                "this",
                Type.INVALID,
                "What the script belongs to.",
                site -> site.owner().read());
        all.value("stage", Types.STAGE, "The world.", site -> Variable.STAGE.read());
        all.value("dt dtRaw", FLOAT, "Seconds a tick: 1/60.", site -> Expr.of(Ticks.DT));

        Members m = all.of(Types.STAGE);
        m.value("Player player", Types.PLAYER, "The player.", Signature.Lowering.to(PLAYER));
        m.value("Time stageTime rawStageTime", FLOAT, "time", WORLD, "Seconds since the first tick.");
        m.value("Bounds stageBounds", Type.RECT, "xMin yMin width height", WORLD, "The arena.");
        m.value("XMin xMin", FLOAT, "xMin", WORLD, "The arena's left.");
        m.value("XMax xMax", FLOAT, "xMax", WORLD, "The arena's right.");
        m.value("YMin yMin", FLOAT, "yMin", WORLD, "The arena's bottom.");
        m.value("YMax yMax", FLOAT, "yMax", WORLD, "The arena's top.");
        m.value("Width stageWidth", FLOAT, "width", WORLD, "The arena's width.");
        m.value("Height stageHeight", FLOAT, "height", WORLD, "The arena's height.");
        m.value("Size stageSize", VECTOR, "width height", WORLD, "The arena's width and height.");
        m.value("Center stageCenter", VECTOR, "centerX centerY", WORLD, "The arena's centre.");
        m.value("Difficulty difficulty", FLOAT, "difficulty", WORLD, "What the game has set, from 0 to 1 as a rule.");
        m.value("DiffInt diffInt", INT, "diffInt", WORLD, "The difficulty as 0, 1 or 2.");
        m.value(
                "NumShotPatterns numShotPatterns",
                INT,
                "numShotPatterns",
                Input.OWNER,
                "How many patterns have been spawned.");
        m.value(
                "NumSpawnedPatterns numSpawnedPatterns",
                INT,
                "numSpawnedPatterns",
                Input.OWNER,
                "How many patterns are running.");

        m = all.of(Types.PLAYER);
        m.value("Position playerPos", VECTOR, "Where the player is.", Signature.Lowering.to(PLAYER_POSITION));
        m.value("LastPosition playerLastPos", VECTOR, "lastX lastY", WORLD, "Where the player was a tick ago.");
        m.value("Velocity playerVel", VECTOR, "velocityX velocityY", WORLD, "The player's velocity.");
        m.value("Radius", FLOAT, "radius", WORLD, "The player's radius.");
        m.value(
                "IsDead playerIsDead isGameOver",
                BOOL,
                "isDead",
                WORLD,
                "Whether the game has said that the player is dead.");
    }
}
