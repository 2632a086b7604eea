package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.state.ChildSpawnCounters;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.PropertyOwner;
import dev.kiln.runtime.internal.state.RandomParent;
import dev.kiln.runtime.internal.state.ScriptOwner;
import dev.kiln.runtime.internal.store.ColumnIds;

/** A bullet as its scripts see it: each method that takes nothing is a name or a member of the script language. */
@CalledByGeneratedCode
public final class Bullet extends BulletCursor implements RandomParent, PropertyOwner, ScriptOwner {
    private final BulletView view = new BulletViewAdapter(this);

    Bullet(BulletStore store) {
        super(store);
    }

    @Override
    float scriptedValue(int value) {
        return type().value(this, keys(), value);
    }

    /** The same bullet as a game sees it. */
    public BulletView view() {
        return view;
    }

    /** A lifetime that is not a number is kept as it is, for the spawner to report. */
    public void initLifetime(float seconds) {
        setFloat(ColumnIds.LIFETIME, Math.max(0, seconds));
    }

    /** Sets its spawn angle, and faces it that way. */
    public void initStartMoveAngle(float angle, boolean absolute) {
        chunk.aim(index, absolute ? angle : startAngle() + angle, store.directions);
    }

    public void initStartFacingAngle(float angle, boolean absolute) {
        chunk.keepSpawnAngles();
        chunk.facing[index] = absolute ? angle : startAngle() + angle;
    }

    public void initStartSpeed(float speed) {
        chunk.launch(index, speed, store.directions);
        if (traits().fliesByHeading) {
            setFloat(ColumnIds.START_SPEED, speed);
        }
    }

    public void initTrailTime(float seconds) {
        // A card's shot may wear a trail's keyframes on another shape.
        if (pool.shape == ContentEnums.ShapeType.TRAIL) {
            setInt(ColumnIds.TRAIL, trail().restart(seconds, x(), y()));
        }
    }

    @Override
    public int properties() {
        return getInt(ColumnIds.PROPERTIES);
    }

    public boolean hasTag(String tag) {
        return type().hasTag(tag);
    }

    @Override
    public float random() {
        int draws = getInt(ColumnIds.DRAWS) + 1;
        setInt(ColumnIds.DRAWS, draws);
        return store.random.draw(stream(), draws);
    }

    /** What one of its coming draws will be, where the next is number 1. Its stream stays where it is. */
    public float randomAhead(float number) {
        return store.random.draw(stream(), getInt(ColumnIds.DRAWS) + (int) number);
    }

    @Override
    public long nextChildStream(int idHash) {
        int counts = ChildSpawnCounters.withRoomFor(heap, getInt(ColumnIds.CHILD_COUNTS), idHash);
        setInt(ColumnIds.CHILD_COUNTS, counts);
        return CounterBasedRandom.childStream(stream(), idHash, ChildSpawnCounters.next(heap, counts, idHash));
    }

    @Override
    public int origin() {
        return hasParentPattern() ? owner().origin : getInt(ColumnIds.ORIGIN);
    }

    long stream() {
        return CounterBasedRandom.childStream(
                owner().stream, pool.state.idHash, ShotParameters.childNumber(chunk, index));
    }

    /** What its scripts call the player: its group's, unless its attachment has it hunt something else. */
    public Player player() {
        Player hunted = attachment() == 0 ? null : store.hooks.playerFor(attachment(), x(), y());
        return hunted != null ? hunted : group().player.observed();
    }

    public BulletType dataPath() {
        return type();
    }

    // Adding 0 turns -0 into 0: the sign of a zero is the one thing that the shared loops do not agree on.

    public float x() {
        return chunk.x[index] + 0f;
    }

    public float y() {
        return chunk.y[index] + 0f;
    }

    public float velocityX() {
        return chunk.vx[index] + 0f;
    }

    public float velocityY() {
        return chunk.vy[index] + 0f;
    }

    public float impulseX() {
        return getFloat(ColumnIds.IMPULSE_X) + 0f;
    }

    public float impulseY() {
        return getFloat(ColumnIds.IMPULSE_Y) + 0f;
    }

    /** What its latest step moved it. */
    public float stepX() {
        return hasMoved() ? chunk.stepX(index) + 0f : 0;
    }

    public float stepY() {
        return hasMoved() ? chunk.stepY(index) + 0f : 0;
    }

    /** What its latest step turned it. */
    public float turned() {
        return getFloat(ColumnIds.TURNED) + 0f;
    }

    /** A step may be worked out from the velocity, which a bullet has before it has made one. */
    private boolean hasMoved() {
        return pool.fading || age() > (group().beforeMovement ? 1 : 0);
    }

    public float lastX() {
        return x() - stepX();
    }

    public float lastY() {
        return y() - stepY();
    }

    public float spawnX() {
        return getFloat(ColumnIds.SPAWN_X);
    }

    public float spawnY() {
        return getFloat(ColumnIds.SPAWN_Y);
    }

    public float startAngle() {
        return chunk.spawnAngle(index);
    }

    /** What its {@code speed} is until a keyframe sets that, if it flies by heading. */
    public float startSpeed() {
        return getFloat(ColumnIds.START_SPEED);
    }

    public float facingAngle() {
        return chunk.facing[index] + 0f;
    }

    public float facingDirX() {
        return Angles.angleToVecX(facingAngle());
    }

    public float facingDirY() {
        return Angles.angleToVecY(facingAngle());
    }

    /** The direction that it accelerates in, or its heading. */
    @OutOfLine
    public float moveAngle() {
        BulletTraits traits = traits();
        if (traits.fliesByHeading) {
            return startAngle() + getFloat(ColumnIds.HEADING_TURN);
        }
        if (isRedirected()) {
            return getFloat(ColumnIds.REDIRECT);
        }
        if (traits.aim == BulletTraits.Aim.NONE) {
            return traits.absoluteMove
                    ? value(BulletValueIds.MOVE_ANGLE)
                    : startAngle() + value(BulletValueIds.MOVE_ANGLE);
        }
        boolean toPoint = traits.aim == BulletTraits.Aim.POINT;
        return Angles.vecToAngle(
                value(BulletValueIds.AIM) - (toPoint ? x() : 0), value(BulletValueIds.AIM + 1) - (toPoint ? y() : 0));
    }

    public float dirX() {
        return Angles.angleToVecX(moveAngle());
    }

    public float dirY() {
        return Angles.angleToVecY(moveAngle());
    }

    public float facingSpeed() {
        return value(BulletValueIds.FACING_SPEED_PERCENT);
    }

    public float rotationSpeed() {
        return value(BulletValueIds.ROTATION_SPEED);
    }

    public int moveMode() {
        return (int) keys().get(KeyframeState.MOVE_MODE);
    }

    public float time() {
        return Ticks.toSeconds(age());
    }

    public float startTime() {
        return Ticks.toSeconds(pool.fading ? getInt(ColumnIds.DESPAWN_STEP) - age() : chunk.born[index]);
    }

    public float lifetime() {
        return getFloat(ColumnIds.LIFETIME);
    }

    public float lifetimeProgress() {
        return lifetime() == 0 ? 0 : time() / lifetime();
    }

    public int keyNum() {
        return keys().key();
    }

    public float keyTime() {
        return Ticks.toSeconds(keys().clock());
    }

    public float keyProgress() {
        return keys().progress();
    }

    public int numKeyLoops() {
        return keys().loops();
    }

    public int shapeType() {
        return pool.shape;
    }

    public float radius() {
        return value(BulletValueIds.RADIUS);
    }

    public float length() {
        return value(BulletValueIds.LENGTH);
    }

    public float crossWidth() {
        return value(BulletValueIds.CROSS_WIDTH);
    }

    public float crossDist() {
        return value(BulletValueIds.CROSS_DISTANCE);
    }

    public float rectSizeX() {
        return value(BulletValueIds.RECT_SIZE);
    }

    public float rectSizeY() {
        return value(BulletValueIds.RECT_SIZE + 1);
    }

    public float rectWidthModsX() {
        return value(BulletValueIds.RECT_WIDTH_MODS);
    }

    public float rectWidthModsY() {
        return value(BulletValueIds.RECT_WIDTH_MODS + 1);
    }

    public float opacity() {
        return value(BulletValueIds.OPACITY);
    }

    /** Its tail. */
    public float posAX() {
        return hasTrail()
                ? trail().x(trail().segments())
                : x() + facingDirX() * drawnShape().tail();
    }

    public float posAY() {
        return hasTrail()
                ? trail().y(trail().segments())
                : y() + facingDirY() * drawnShape().tail();
    }

    /** Its tip. */
    public float posBX() {
        return isLaser() ? x() + facingDirX() * drawnShape().length : 2 * x() - posAX();
    }

    public float posBY() {
        return isLaser() ? y() + facingDirY() * drawnShape().length : 2 * y() - posAY();
    }

    public int volleyNum() {
        return getInt(ColumnIds.VOLLEY);
    }

    public int bulletNum() {
        return getInt(ColumnIds.SPOKE);
    }

    public int numBullets() {
        return getInt(ColumnIds.SPOKES);
    }

    public int fanNum() {
        return getInt(ColumnIds.FAN);
    }

    public int parallelNum() {
        return getInt(ColumnIds.PARALLEL);
    }

    public int stackNum() {
        return getInt(ColumnIds.STACK);
    }

    public boolean hasParentPattern() {
        return getInt(ColumnIds.PATTERN) != 0;
    }

    public long childBullet() {
        return getLong(ColumnIds.CHILD);
    }

    public int intVar() {
        return getInt(ColumnIds.INT_VAR);
    }

    public float floatVar() {
        return getFloat(ColumnIds.FLOAT_VAR);
    }

    public float vectorVarX() {
        return getFloat(ColumnIds.VECTOR_VAR);
    }

    public float vectorVarY() {
        return getFloat(ColumnIds.VECTOR_VAR + 1);
    }

    public int level() {
        return getInt(ColumnIds.LEVEL);
    }

    public float sizeMultiplier() {
        return getFloat(ColumnIds.SIZE);
    }

    public float mass() {
        return type().mass(this);
    }

    public boolean isAnchored() {
        return value(BulletValueIds.ANCHORED) != 0;
    }

    /** Whether its shape is a Laser or a Trail. No hit ends one. */
    public boolean isLaser() {
        return pool.shape >= ContentEnums.ShapeType.LASER;
    }

    /** Whether it is a beam that is still only a line, and hits nothing. */
    public boolean isWarning() {
        return pool.shape == ContentEnums.ShapeType.LASER && age() < Ticks.of(value(BulletValueIds.WARN_TIME));
    }

    public boolean isDespawning() {
        return has(BulletFlags.DESPAWNING);
    }

    /** Whether it is ending because the world was cleared, which must set nothing off. */
    public boolean isMuted() {
        return has(BulletFlags.MUTED);
    }

    public boolean isRedirected() {
        return !Float.isNaN(getFloat(ColumnIds.REDIRECT));
    }

    public boolean isPlayerBullet() {
        return type().isPlayerBullet(this);
    }

    /** The layers of the targets that it can hit. */
    public int layers() {
        return pool.layers;
    }

    public boolean collideWithPlayer() {
        return (layers() & TargetLayers.PLAYER) != 0
                && !isWarning()
                && !type().ignorePlayerCollision(this)
                && keys().get(KeyframeState.IGNORES_PLAYER) == 0;
    }

    /** Whether its latest step touched a circle that has meanwhile gone from one point to another. */
    @OutOfLine
    public boolean sweeps(float fromX, float fromY, float toX, float toY, float radius) {
        if (hasTrail()) {
            return trailHits().sweeps(fromX, fromY, toX, toY, radius, value(BulletValueIds.WIDTH), true);
        }
        // Seen from the bullet, it is only the circle that moves.
        float endX = toX - x(), endY = toY - y();
        return shape().sweeps(
                        endX + stepX() - (toX - fromX),
                        endY + stepY() - (toY - fromY),
                        endX,
                        endY,
                        radius,
                        facingAngle(),
                        turned());
    }

    /** Whether it touches a circle that goes from one point to another, while it stays as it is. */
    public boolean touches(float fromX, float fromY, float toX, float toY, float radius) {
        return hasTrail()
                ? trailHits().sweeps(fromX, fromY, toX, toY, radius, value(BulletValueIds.WIDTH), false)
                : shape().sweeps(fromX - x(), fromY - y(), toX - x(), toY - y(), radius, facingAngle(), 0);
    }

    /** Cuts a circle out of it, if it is a trail of which something would be left. Returns whether it did. */
    public boolean cut(float x, float y, float radius) {
        return hasTrail() && trailHits().cut(x, y, radius, value(BulletValueIds.WIDTH));
    }

    @Override
    public String definitionId() {
        return traits().id;
    }

    @Override
    public String definitionSite() {
        return traits().site;
    }
}
