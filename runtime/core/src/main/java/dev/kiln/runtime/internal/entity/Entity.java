package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.ActiveStatus;
import dev.kiln.runtime.combat.Body;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Status;
import dev.kiln.runtime.content.UnitKind;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.asset.Reloadable;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.pattern.PatternMounts;
import dev.kiln.runtime.internal.script.ScriptStage;
import dev.kiln.runtime.internal.spatial.CircleTree;
import dev.kiln.runtime.internal.spatial.Region;
import dev.kiln.runtime.internal.state.Archive;
import dev.kiln.runtime.internal.state.CoroutineOwner;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.PropertyOwner;
import dev.kiln.runtime.internal.state.Routine;
import dev.kiln.runtime.internal.state.ScriptOwner;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that fights, as the game and its scripts see it. The rules lie with its components, to which it hands each call. A subclass adds what it plays. */
public abstract class Entity extends Target implements Unit, PropertyOwner, CoroutineOwner, ScriptOwner {
    private static final long FIRST_STREAM = -(1L << 41);

    /** The work of a turn, in steps of a script. */
    private static final int TURN_STEPS = 32;

    public final ScriptStage stage;
    public final EntityType type;
    public final EntityContext field;
    public final EntityRegistry registry;
    public final Health health = new Health(this);
    public final Movement movement = new Movement(this);
    public final Statuses statuses = new Statuses(this);
    public final EntityAppearance appearance;
    final PositionHistory history = new PositionHistory();
    final CircleTree.Circle<Entity> circle;
    final PatternMounts mounts;

    /** The tick in which it left play, or was last needed after that. */
    int leftAt;

    /** How many random numbers it has drawn. */
    public int draws;

    private final ContactDamage contact = new ContactDamage(this);
    private final long handle, gameHandle;
    private final int team;
    private final @Nullable UnitBody body;
    private final Optional<Body> publicBody;
    private boolean inPlay;
    private float positionX, positionY, radius;
    private int age, properties, scripts;

    protected Entity(EntityContext field, EntityRegistry registry, EntityType type, long handle, int team) {
        super(0);
        this.field = field;
        this.registry = registry;
        this.type = type;
        this.handle = handle;
        this.team = team;
        stage = field.stage;
        gameHandle = stage.epoch.toGame(handle);
        appearance = new EntityAppearance(this, type.facing(team));
        circle = new CircleTree.Circle<>(this, handle);
        BodyMounts link = new BodyMounts(this);
        mounts = new PatternMounts(stage.patterns, stage.guard, link);
        BodyType made = type.body();
        body = made == null ? null : new UnitBody(field, link, made, facing() < 0);
        publicBody = Optional.ofNullable(body);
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
        history.jump(this);
    }

    /** Starts its patterns, as it enters play. */
    protected void arm() {
        if (body != null) {
            body.arm();
        }
    }

    /** Runs its statuses and scripts. It is called for the dead too. */
    protected void takeTurn() {
        if (!inPlay) {
            return;
        }
        stage.guard.charge(TURN_STEPS, this);
        statuses.tick();
        stage.scripts.resume(scripts, this);
        scripts = stage.scripts.prune(scripts);
        if (inPlay) {
            field.invoker.run((kind, unit, unused, none) -> kind.onUpdate(unit), type, this, 0, Handles.NONE);
        }
        contact.takeTurn();
        mounts.follow();
        age++;
        appearance.update();
    }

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
        return field.invoker.read(getter, type, this, Handles.NONE);
    }

    /** Puts one that is in play at a point, whatever is there. */
    public void relocate(float x, float y) {
        setPosition(x, y);
        setStep(0, 0);
        registry.moved(this);
    }

    /** The same for a point in world units, which it keeps exactly. */
    protected void relocateInWorld(float x, float y) {
        placeInWorld(x, y);
        registry.moved(this);
    }

    /** Has it drawn where it is, rather than gliding there. */
    protected void appear() {
        history.jump(this);
    }

    /** Whether a circle that touches its own, in world units, also touches a pixel of any body that it has. */
    protected boolean hasPixelNear(float x, float y, float distance) {
        return body == null
                || body.damage.isIn(
                        registry.probe.circle(field.terrain.tileX(x), field.terrain.tileY(y), distance / Terrain.TILE));
    }

    /** Whether its circle, or if it has a body one of its pixels, lies in a region. */
    public boolean isIn(Region region) {
        return body == null ? region.touches(positionX, positionY, radius) : body.damage.isIn(region);
    }

    /** Keeps one that is dead from being forgotten for a while, since something that it set off has yet to end. */
    public void keepReadable() {
        leftAt = inPlay ? leftAt : stage.ticks();
    }

    /** Whether attacks and bullets can find it. */
    public boolean isTouchable() {
        return inPlay && !statuses.isUntouchable();
    }

    /** Has this tick's hits sweep the way that it has walked. Steps, pushes and dashes are jumps. */
    protected void sweepWalk() {
        setStep(movement.walkedX() * Terrain.TILE, movement.walkedY() * Terrain.TILE);
    }

    void endTick() {
        if (body != null) {
            body.endTick();
        }
        history.endTick(this);
    }

    void setInPlay(boolean inPlay) {
        this.inPlay = inPlay;
        setLayer(inPlay ? teamLayer(team) | ownLayers() | (body == null ? 0 : BODIES) : 0);
    }

    private void setPosition(float x, float y) {
        positionX = SafeNumbers.finite(x) + 0f;
        positionY = SafeNumbers.finite(y) + 0f;
        setTarget(field.terrain.worldX(positionX), field.terrain.worldY(positionY));
    }

    /** Puts one that is not yet in play at a point in world units. */
    protected void placeInWorld(float x, float y) {
        setTarget(SafeNumbers.finite(x) + 0f, SafeNumbers.finite(y) + 0f);
        positionX = field.terrain.tileX(x());
        positionY = field.terrain.tileY(y());
    }

    /** Sets its place in world units alone, which must be that of its tile position but for rounding. */
    protected void setTarget(float x, float y) {
        place(x, y, body == null ? radius * Terrain.TILE : body.layout.reach());
        if (body != null) {
            body.pose.moveTo(x(), y());
        }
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

    protected void archive(Archive archive) {
        radius = archive.of(radius);
        age = archive.of(age);
        leftAt = archive.of(leftAt);
        properties = stage.heap.archive(archive, properties);
        scripts = stage.scripts.archive(archive, scripts);
        health.archive(archive);
        movement.archive(archive);
        appearance.archive(archive);
        contact.archive(archive);

        statuses.archive(archive);

        positionX = archive.of(positionX);
        positionY = archive.of(positionY);
        mounts.archive(archive);
        if (body != null) {
            body.archive(archive);
        }
        draws = archive.of(draws);
        if (archive.isLoading()) {
            setPosition(positionX, positionY);
            history.jump(this);
        }
    }

    @Override
    protected long rank() {
        return handle;
    }

    @Override
    public boolean isTouchedBy(Bullet bullet) {
        return (body == null ? super.isTouchedBy(bullet) : body.damage.isTouchedBy(bullet)) && isTouchable();
    }

    /** Settles the touch of a bullet that belongs to no card. */
    @Override
    public void hit(Bullet bullet) {
        if (body != null && isTouchable()) {
            body.damage.hit(bullet);
        }
    }

    @Nullable
    UnitBody pixels() {
        return body;
    }

    @Override
    public Optional<Body> body() {
        return publicBody;
    }

    @Override
    public void outline(DrawList list, float thickness, int argb) {
        if (body == null) {
            super.outline(list, thickness, argb);
        } else {
            body.state.outline(body.pose, list, thickness, argb);
        }
    }

    /** Starts a script beside any that it has, and returns the frame for its parameters. */
    public int start(Routine<Entity> routine) {
        int script = stage.scripts.create(routine, age);
        scripts = stage.scripts.append(scripts, script);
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

    /** For the game alone. It differs from one reset to the next, so it must never enter the world's state. */
    @Override
    public long handle() {
        return gameHandle;
    }

    /** What the world and its scripts know it by. */
    public long ownHandle() {
        return handle;
    }

    @Override
    public UnitKind kind() {
        return Reloadable.constant(type);
    }

    /** Its definition, as scripts know it. */
    public EntityType type() {
        return type;
    }

    @Override
    public int team() {
        return team;
    }

    @Override
    public int facing() {
        return appearance.facing;
    }

    @Override
    public float headingX() {
        return appearance.headingX;
    }

    @Override
    public float headingY() {
        return appearance.headingY;
    }

    @Override
    public void face(float directionX, float directionY) {
        appearance.turn(directionX, directionY, true);
    }

    @Override
    public String animation() {
        return appearance.name();
    }

    @Override
    public void animate(String name) {
        appearance.show(name);
    }

    @Override
    public float positionX() {
        return positionX;
    }

    @Override
    public float positionY() {
        return positionY;
    }

    @Override
    public int column() {
        return Terrain.tile(positionX);
    }

    @Override
    public int row() {
        return Terrain.tile(positionY);
    }

    public float tileX() {
        return column();
    }

    public float tileY() {
        return row();
    }

    @Override
    public float radius() {
        return radius;
    }

    @Override
    public boolean isAlive() {
        return inPlay;
    }

    @Override
    public float hp() {
        return health.hp;
    }

    @Override
    public float maxHp() {
        return health.maxHp;
    }

    @Override
    public void setHp(float hp) {
        health.set(SafeNumbers.given(hp, "the health"));
    }

    @Override
    public void setMaxHp(float maxHp) {
        health.setMax(SafeNumbers.given(maxHp, "the most health"));
    }

    @Override
    public List<ActiveStatus> statuses() {
        return statuses.list();
    }

    @Override
    public void setStatuses(List<ActiveStatus> borne) {
        statuses.set(borne);
    }

    public float statusTime(Status status) {
        return SafeNumbers.finite(statuses.timeLeft(status));
    }

    @Override
    public boolean hasStatus(Status status) {
        return stacks(status) > 0;
    }

    /** How many stacks or copies of a status it bears. */
    public int stacks(Status status) {
        return statuses.stacks(status);
    }

    public void removeStatus(Status status) {
        statuses.remove(status);
    }

    /** The handle of the nearest enemy, or none. */
    public long nearestEnemy() {
        Entity enemy = registry.nearestEnemy(positionX, positionY, team);
        return enemy == null ? Handles.NONE : enemy.handle;
    }

    @Override
    public Optional<Unit> findNearestEnemy() {
        return Optional.ofNullable(registry.find(nearestEnemy()));
    }

    @Override
    public void move(float directionX, float directionY) {
        movement.walk(directionX, directionY, 1, Float.POSITIVE_INFINITY);
    }

    @Override
    public void move(float directionX, float directionY, float share) {
        movement.walk(directionX, directionY, share, Float.POSITIVE_INFINITY);
    }

    @Override
    public boolean moveToward(float x, float y) {
        return movement.walkToward(x, y);
    }

    @Override
    public boolean canSee(float x, float y) {
        return Float.isFinite(x + y)
                && field.terrain.trace(positionX, positionY, x - positionX, y - positionY) == Terrain.CLEAR;
    }

    @Override
    public boolean isMoving() {
        return movement.isMoving();
    }

    @Override
    public boolean step(float directionX, float directionY) {
        return movement.step(directionX, directionY);
    }

    @Override
    public boolean teleport(float x, float y) {
        return movement.teleport(x, y);
    }

    @Override
    public void damage(float amount) {
        health.suffer(amount, null, null);
    }

    @Override
    public void heal(float amount) {
        health.heal(amount);
    }

    @Override
    public void revive(float hp) {
        health.revive(hp);
    }

    @Override
    public void remove() {
        health.depart();
    }

    @Override
    public void inflict(Status status) {
        inflictFrom((StatusType) status, handle);
    }

    public void inflictFrom(StatusType status, long caster) {
        statuses.inflict(status, caster);
    }

    @Override
    public void cleanse() {
        statuses.remove(null);
    }

    public long replace(EntityType other) {
        return registry.replace(this, other);
    }

    public long summon(EntityType ally) {
        return registry.find(handle) == this ? registry.summon(this, ally) : Handles.NONE;
    }

    @Override
    public String toString() {
        return type.id() + " at " + positionX + ", " + positionY;
    }

    /** Like {@link #teleport}, to a point that one of its scripts gives. */
    public boolean teleportOwn(float x, float y) {
        return teleport(x, y);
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
