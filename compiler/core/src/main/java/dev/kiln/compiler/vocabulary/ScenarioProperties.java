package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Type;

/** The keys of a scenario, of its arena and of each of its units. */
public final class ScenarioProperties {
    public static final PropertyTable TABLE = new PropertyTable("scenario");
    public static final Property NAME = TABLE.constant("name", Type.STRING, "A title, for people.");
    public static final Property SEED = TABLE.constant("seed", Expr.of(0), "Where its random numbers start from.");
    public static final Property ARENA = TABLE.special(
            "arena",
            Syntax.object(() -> ScenarioProperties.ARENA_TABLE),
            "Its tiles and obstacles. Without one it has 20 by 20 open tiles.");
    public static final Property UNITS = TABLE.special(
            "units",
            Syntax.named(Syntax.object(() -> ScenarioProperties.UNIT_TABLE)),
            "The units that it spawns, oldest first, each under the name that its steps use.");
    public static final Property PROPERTIES =
            TABLE.special("properties", DeclarationProperties.VARIABLES, "Its own variables, as in a pattern.");
    public static final Property STEPS =
            TABLE.special("steps", Syntax.ACTIONS, "A list of actions, which may wait and `Expect`.");

    public static final PropertyTable ARENA_TABLE = new PropertyTable("scenario's `arena`");
    public static final Property COLUMNS = ARENA_TABLE.constant("columns", Expr.of(20), "Tiles across.");
    public static final Property ROWS = ARENA_TABLE.constant("rows", Expr.of(20), "Tiles up.");
    public static final Property GRID =
            ARENA_TABLE.constant("grid", Expr.of(false), "Whether units stand on whole tiles, one to a tile.");
    public static final Property ROCKS = ARENA_TABLE.list("rocks", Type.VECTOR, "The tiles that hold a rock.");
    public static final Property WALLS = ARENA_TABLE.list("walls", Type.VECTOR, "The tiles that hold a wall.");

    public static final PropertyTable UNIT_TABLE = new PropertyTable("scenario's unit");
    public static final Property UNIT = UNIT_TABLE.constant("unit", Types.UNIT_ID, "Its definition.");
    public static final Property TEAM =
            UNIT_TABLE.constant("team", Expr.of(0), "From 0 to 28. Even teams face +x, and odd ones -x.");
    public static final Property AT = UNIT_TABLE.constant("at", Type.VECTOR, "Where it stands, in tiles.");

    private ScenarioProperties() {}
}
