package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pattern.PatternMounts;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.spatial.CircleTree;
import dev.kiln.runtime.internal.state.CoroutineOwner;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.PropertyOwner;
import dev.kiln.runtime.internal.state.Routine;
import dev.kiln.runtime.internal.state.ScriptOwner;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import org.jspecify.annotations.Nullable;

/**
 * Something that fights: its place, its components, and its life from spawn to release. The rules lie with the components, and a
 * subclass adds what it plays. Scripts read its values here, and act on it through {@link UnitMethods}.
 * A game sees it only through its {@link #view}.
 */
public abstract class Entity extends EntityUpdateList.Member
        implements UnitViewProvider, PropertyOwner, CoroutineOwner, ScriptOwner {
    private static final long FIRST_STREAM = -(1L << 41);

    /** The work of a turn, in steps of a script. */
    private static final int TURN_STEPS = 32;

    public final RunningWorld stage;
    public final EntityType type;
    public final EntityContext context;
    public final EntityRegistry registry;
    public final Hitbox hitbox = new Hitbox(this);
    public final Health health = new Health(this);
    public final EntityMovement movement = new EntityMovement(this);
    public final Statuses statuses = new Statuses(this);
    public final EntityAppearance appearance;
    final CircleTree.Circle<Entity> circle;
    final PatternMounts mounts;

    /** The tick in which it left play, or was last needed after that. */
    int leftAt;

    /** Whether it has moved since the tree last heard. */
    boolean hasStrayed;

    /** Whether it has ever had a status. Most never do, and their turns need not look. */
    boolean hasBorneStatus;

    /** How many random numbers it has drawn. */
    public int draws;

    private final @Nullable DestructibleBody body;
    private @Nullable Unit view;
    private long handle;
    private int team;
    private boolean inPlay, inSnapshot;
    private float positionX, positionY, radius;
    private int age, properties, scripts;

    /** None of its scripts goes on before this age. It only saves time, and is not state. */
    private int scriptsDue;

    protected Entity(EntityContext context, EntityRegistry registry, EntityType type, long handle, int team) {
        this.context = context;
        this.registry = registry;
        this.type = type;
        stage = context.stage;
        appearance = new EntityAppearance(this);
        circle = new CircleTree.Circle<>(this);
        identify(handle, team);
        EntityBodyAndPatternLink link = new EntityBodyAndPatternLink(this);
        mounts = new PatternMounts(stage.patterns, stage.guard, link);
        BodyType made = type.body();
        body = made == null ? null : new DestructibleBody(context, link, made, facing() < 0);
    }

    /** Gives one that is as new its handle and its team. */
    final void identify(long newHandle, int newTeam) {
        handle = newHandle;
        team = newTeam;
        appearance.begin(type.facing(team));
    }

    /** Gives a new unit its first values. */
    protected void begin(float x, float y) {
        stage.guard.charge(4 * TURN_STEPS, type.site());
        properties = stage.heap.allocate(type.propertyWords);
        setPosition(x, y);
        type.declare(this);
        radius = Math.max(0, read((kind, unit, none) -> kind.radius(unit))) / type.lengthsPerTile();
        if (body != null) {
            body.begin(read((kind, unit, none) -> kind.pixelHp(unit)), read((kind, unit, none) -> kind.angle(unit)));
        }
        health.begin();
        setPosition(x, y);
        appearance.jump();
    }

    /** Starts its patterns, as it enters play. */
    protected void arm() {
        if (body != null) {
            body.arm();
        }
    }

    /** Runs its statuses and scripts. It may be called for the dead too. */
    @Override
    protected void takeTurn() {
        if (!inPlay) {
            return;
        }
        stage.guard.charge(TURN_STEPS, this);
        hitbox.sweep(0, 0);
        if (hasBorneStatus) {
            statuses.tick();
        }
        if (age >= scriptsDue) {
            stage.scripts.resume(scripts, this);
            scripts = stage.scripts.prune(scripts);
            scriptsDue = stage.scripts.dueAge(scripts);
        }
        if (inPlay && type.updates()) {
            context.invoker.run((kind, unit, unused, none) -> kind.onUpdate(unit), type, this, 0, Handles.NONE);
        }
        if (type.hurtsByContact()) {
            hurtByContact();
        }
        mounts.follow();
        age++;
        if (type.choosesAnimation()) {
            appearance.update();
        }
    }

    /** Whether it is still acting on its last play. */
    public abstract boolean isActing();

    /** Whether some of its actions are still under way, for which it takes turns even when it is dead. */
    protected abstract boolean hasActionsLeft();

    /** Settles the touch of a bullet that it has a rule for, and returns whether it has. Any other is left to its body. */
    protected abstract boolean takeHit(Bullet bullet);

    /** Hits the enemies that it touches. Only for one whose type does that. */
    protected abstract void hurtByContact();

    /** Makes what a game knows it by. */
    protected abstract Unit makeView();

    /** Ends what it is doing, since a hit has made it flinch or a status has stunned it. */
    protected abstract void interrupt();

    /** Hears that it has left play. */
    protected abstract void leftPlay();

    /** Whether obstacles, the arena's edges, the grid and others of its sort hold it back. One that flies over them says no. */
    protected boolean standsOnTerrain() {
        return true;
    }

    /** Hears that it has entered play, or has been loaded in play. */
    protected void enteredPlay() {}

    /** Hears that it has no health, and returns whether it lives on all the same. */
    protected boolean survivesWithoutHealth() {
        return false;
    }

    /** Hears that it has died, just before it leaves play. */
    protected void killed() {}

    /** Whether it can lose health now. */
    protected boolean isVulnerable() {
        return true;
    }

    /** What its sprite is multiplied by just after it has lost health. */
    protected int hurtTint() {
        return 0xFFFF6060;
    }

    /** The layers that it is on besides its team's and that of bodies. */
    protected int ownLayers() {
        return 0;
    }

    /** One of its definition's values. */
    float read(ScriptInvoker.Getter<EntityType, Entity> getter) {
        return context.invoker.read(getter, type, this, Handles.NONE);
    }

    /** Puts one that is in play at a point, whatever is there. */
    public void relocate(float x, float y) {
        setPosition(x, y);
        hitbox.sweep(0, 0);
        registry.moved(this);
    }

    /** The same for a point in world units, which it keeps exactly. */
    protected void relocateInWorld(float x, float y) {
        placeInWorld(x, y);
        registry.moved(this);
    }

    /** Has it drawn where it is, rather than gliding there. */
    protected void appear() {
        appearance.jump();
    }

    /** Keeps one that is dead from being forgotten for a while, since something that it set off has yet to end. */
    public void keepReadable() {
        leftAt = inPlay ? leftAt : stage.ticks();
    }

    /** The share of a speed, in tiles a second, at which its statuses let it move. */
    protected float pace(float base) {
        return hasBorneStatus ? statuses.pace(base) : 1;
    }

    /** Whether attacks and bullets can find it. */
    public boolean isTouchable() {
        return inPlay && !(hasBorneStatus && statuses.isUntouchable());
    }

    /** Has this tick's hits sweep the way that it has walked. Steps, pushes and dashes are jumps. */
    protected void sweepWalk() {
        hitbox.sweep(movement.walkedX() * Terrain.TILE, movement.walkedY() * Terrain.TILE);
    }

    void setInPlay(boolean isInPlay) {
        inPlay = isInPlay;
        hitbox.setInPlay(inPlay);
    }

    /** Sets its place in world units alone, which must be that of its tile position but for rounding. */
    protected void placeHitbox(float x, float y) {
        appearance.catchUp();
        hitbox.moveTo(x, y, body);
    }

    @Override
    boolean isIdle() {
        return !inPlay && !hasActionsLeft();
    }

    private void setPosition(float x, float y) {
        positionX = SafeNumbers.finite(x) + 0f;
        positionY = SafeNumbers.finite(y) + 0f;
        placeHitbox(context.terrain.worldX(positionX), context.terrain.worldY(positionY));
    }

    /** Puts one that is not yet in play at a point in world units. */
    protected void placeInWorld(float x, float y) {
        placeHitbox(SafeNumbers.finite(x) + 0f, SafeNumbers.finite(y) + 0f);
        positionX = context.terrain.tileX(x());
        positionY = context.terrain.tileY(y());
    }

    /** Gives back what it holds of the world, which is about to forget it. */
    protected void release() {
        statuses.drop();
        setInPlay(false);
        stage.scripts.free(scripts);
        stage.heap.free(properties);
        scripts = 0;
        properties = 0;
    }

    protected void archive(SnapshotArchive archive) {
        radius = archive.of(radius);
        age = archive.of(age);
        leftAt = archive.of(leftAt);
        properties = stage.heap.archive(archive, properties);
        scripts = stage.scripts.archive(archive, scripts);
        health.archive(archive);
        movement.archive(archive);
        appearance.archive(archive);
        statuses.archive(archive);
        positionX = archive.of(positionX);
        positionY = archive.of(positionY);
        mounts.archive(archive);
        if (body != null) {
            body.archive(archive);
        }
        draws = archive.of(draws);
        if (archive.isLoading()) {
            scriptsDue = 0;
            setPosition(positionX, positionY);
            appearance.jump();
        }
    }

    @Override
    public Unit view() {
        if (view == null) {
            view = makeView();
        }
        return view;
    }

    /** Hears that a snapshot has taken it, to give it back to its world on a restore. */
    void enterSnapshot() {
        inSnapshot = true;
    }

    /** Whether a game or a snapshot may hold it. One with a body counts as held, since its parts are their own views. */
    boolean isHeldOutside() {
        return view != null || inSnapshot || body != null;
    }

    public @Nullable DestructibleBody pixels() {
        return body;
    }

    /** Starts a script beside any that it has, and returns the frame for its parameters. */
    public int start(Routine<Entity> routine) {
        int script = stage.scripts.create(routine, age);
        scripts = stage.scripts.append(scripts, script);
        scriptsDue = 0;
        return stage.scripts.frame(script);
    }

    @Override
    public int properties() {
        return properties;
    }

    @Override
    public float random() {
        return stage.random(stream(), ++draws);
    }

    protected long stream() {
        return FIRST_STREAM - (Handles.serial(handle) - EntityRegistry.FIRST_SERIAL);
    }

    /** Its centre in world units. */
    public float x() {
        return hitbox.x();
    }

    public float y() {
        return hitbox.y();
    }

    /** Its position in the lengths of its own definition: tiles, or for an enemy world units. */
    public float ownX() {
        return positionX;
    }

    public float ownY() {
        return positionY;
    }

    /** A coordinate that one of its scripts gives, in tiles. */
    protected float toTileX(float ownX) {
        return ownX;
    }

    protected float toTileY(float ownY) {
        return ownY;
    }

    /** The other way. */
    protected float toOwnX(float tileX) {
        return tileX;
    }

    protected float toOwnY(float tileY) {
        return tileY;
    }

    /** The turns that it has had. */
    @Override
    public int age() {
        return age;
    }

    public float time() {
        return Ticks.toSeconds(age);
    }

    @Override
    public boolean isFinished() {
        return !inPlay;
    }

    /** What the world and its scripts know it by. A game knows it by another number. */
    @Override
    public long handle() {
        return handle;
    }

    /** Its definition, as scripts know it. */
    public EntityType type() {
        return type;
    }

    public int team() {
        return team;
    }

    public int facing() {
        return appearance.facing;
    }

    public float headingX() {
        return appearance.headingX;
    }

    public float headingY() {
        return appearance.headingY;
    }

    public float positionX() {
        return positionX;
    }

    public float positionY() {
        return positionY;
    }

    public int column() {
        return Terrain.tile(positionX);
    }

    public int row() {
        return Terrain.tile(positionY);
    }

    public float tileX() {
        return column();
    }

    public float tileY() {
        return row();
    }

    public float radius() {
        return radius;
    }

    public boolean isAlive() {
        return inPlay;
    }

    public float hp() {
        return health.hp;
    }

    public float maxHp() {
        return health.maxHp;
    }

    public boolean isMoving() {
        return movement.isMoving();
    }

    @Override
    public String toString() {
        return type.id() + " at " + positionX + ", " + positionY;
    }

    /** Goes straight to a point that one of its scripts gives, if it can stand there; returns whether it did. */
    public boolean teleportOwn(float x, float y) {
        return movement.teleport(x, y);
    }

    @Override
    public String definitionId() {
        return type.id();
    }

    @Override
    public String definitionSite() {
        return type.site();
    }

    /** What its properties and its scripts count for in the budget of memory. */
    public long heapBytes() {
        return stage.heap.bytesOf(properties) + stage.scripts.bytesOf(scripts);
    }
}
