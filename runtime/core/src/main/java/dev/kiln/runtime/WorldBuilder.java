package dev.kiln.runtime;

import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.WorldSettings;
import dev.kiln.runtime.internal.tick.WarmUp;
import java.nio.ByteBuffer;

/** The settings of a new {@link World}. */
public final class WorldBuilder {
    private static final int BYTES = 45;

    private long seed;
    private float fixedRandom = Float.NaN;
    private float difficulty = 0.5f;
    private float arenaWidth = 200;
    private float arenaHeight = 200;
    private float playerX;
    private float playerY = -50;
    private float playerRadius = 1;
    private float grazeDistance;
    private int capacity = 4_000_000;
    private boolean ghost;
    private boolean fastPaths = true;

    WorldBuilder() {}

    WorldBuilder(WorldSettings settings) {
        seed(settings.seed())
                .difficulty(settings.difficulty())
                .arena(settings.arenaWidth(), settings.arenaHeight())
                .player(settings.playerX(), settings.playerY())
                .playerSize(settings.playerRadius(), settings.grazeDistance())
                .capacity(settings.capacity())
                .ghost(settings.ghost())
                .fastPaths(settings.fastPaths());
        fixedRandom = settings.fixedRandom();
    }

    /**
     * The settings that {@link #toBytes} gave.
     *
     * @throws IllegalArgumentException if no settings have these bytes
     */
    public static WorldBuilder fromBytes(byte[] bytes) {
        require(bytes.length == BYTES, "a world's settings take " + BYTES + " bytes");
        ByteBuffer in = ByteBuffer.wrap(bytes);
        WorldBuilder builder = new WorldBuilder()
                .seed(in.getLong())
                .difficulty(in.getFloat())
                .arena(in.getFloat(), in.getFloat())
                .player(in.getFloat(), in.getFloat())
                .playerSize(in.getFloat(), in.getFloat())
                .capacity(in.getInt())
                .ghost(in.get() != 0);
        float draw = in.getFloat();
        return Float.isNaN(draw) ? builder : builder.fixedRandom(draw);
    }

    /** All the settings that change what happens, as a replay file holds them. Every later release can read them. */
    public byte[] toBytes() {
        return ByteBuffer.allocate(BYTES)
                .putLong(seed)
                .putFloat(difficulty)
                .putFloat(arenaWidth)
                .putFloat(arenaHeight)
                .putFloat(playerX)
                .putFloat(playerY)
                .putFloat(playerRadius)
                .putFloat(grazeDistance)
                .putInt(capacity)
                .put((byte) (ghost ? 1 : 0))
                .putFloat(fixedRandom)
                .array();
    }

    /** Where random numbers start from; 0 by default. */
    public WorldBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Makes every random draw this number, from 0 up to 1, which shows a pattern's extremes. */
    public WorldBuilder fixedRandom(float draw) {
        require(draw >= 0 && draw < 1, "a fixed random draw must be at least 0 and under 1");
        fixedRandom = draw;
        return this;
    }

    /** What scripts read as {@code difficulty}; 0.5 by default. */
    public WorldBuilder difficulty(float difficulty) {
        require(Float.isFinite(difficulty), "the difficulty must be a number");
        this.difficulty = difficulty;
        return this;
    }

    /** The size of the arena, which is centred on the origin with y up; 200 by 200 by default. */
    public WorldBuilder arena(float width, float height) {
        require(
                width > 0 && height > 0 && Float.isFinite(width + height),
                "the arena's width and height must be above 0");
        arenaWidth = width;
        arenaHeight = height;
        return this;
    }

    /** Where the player starts; 0, -50 by default. */
    public WorldBuilder player(float x, float y) {
        require(Float.isFinite(x + y), "the player's position must be two numbers");
        playerX = x;
        playerY = y;
        return this;
    }

    /** The player's radius, 1 by default, and how far beyond it a bullet grazes, 0 by default. */
    public WorldBuilder playerSize(float radius, float grazeDistance) {
        require(radius >= 0 && grazeDistance >= 0, "the player's radius and grazing distance must be at least 0");
        playerRadius = radius;
        this.grazeDistance = grazeDistance;
        return this;
    }

    /** The most bullets at once, 4,000,000 by default. Memory grows on demand, and further bullets are dropped. */
    public WorldBuilder capacity(int bullets) {
        require(bullets >= 0 && bullets <= Handles.MAX_SLOT, "the capacity must be from 0 to 16,777,215");
        capacity = bullets;
        return this;
    }

    /** Whether touches of the player are only counted, and have no effect. */
    public WorldBuilder ghost(boolean ghost) {
        this.ghost = ghost;
        return this;
    }

    /** False keeps every bullet on the general path, which gives the same bits more slowly. */
    public WorldBuilder fastPaths(boolean fastPaths) {
        this.fastPaths = fastPaths;
        return this;
    }

    /** An empty world with these settings. The first in a JVM takes up to half a second more, to warm the runtime up. */
    public World build() {
        WarmUp.ensure();
        return new World(new WorldSettings(
                seed,
                fixedRandom,
                difficulty,
                arenaWidth,
                arenaHeight,
                playerX,
                playerY,
                playerRadius,
                grazeDistance,
                capacity,
                ghost,
                fastPaths));
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
