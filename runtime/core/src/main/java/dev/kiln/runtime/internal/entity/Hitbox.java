package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.spatial.Region;
import org.jspecify.annotations.Nullable;

/** An entity as bullets and attacks find it: a circle in world units, and within that the pixels of any body that it has. */
public final class Hitbox extends Target {
    public final Entity unit;

    Hitbox(Entity unit) {
        super(0);
        this.unit = unit;
    }

    /** Whether its circle, or if it has a body one of its pixels, lies in a region, which is in tiles. */
    public boolean isIn(Region region) {
        DestructibleBody body = unit.pixels();
        return body == null
                ? region.touches(unit.positionX(), unit.positionY(), unit.radius())
                : body.damage.isIn(region);
    }

    /** Whether a circle that touches its own also touches a pixel of any body that it has. */
    public boolean hasPixelNear(float x, float y, float distance) {
        Terrain terrain = unit.context.terrain;
        return unit.pixels() == null
                || isIn(unit.registry.probe.circle(terrain.tileX(x), terrain.tileY(y), distance / Terrain.TILE));
    }

    @Override
    public boolean isTouchedBy(Bullet bullet) {
        DestructibleBody body = unit.pixels();
        return (body == null ? super.isTouchedBy(bullet) : body.damage.isTouchedBy(bullet)) && unit.isTouchable();
    }

    @Override
    public int testSteps(Bullet bullet) {
        DestructibleBody body = unit.pixels();
        return body == null ? super.testSteps(bullet) : body.damage.testSteps(bullet);
    }

    @Override
    public void hit(Bullet bullet) {
        DestructibleBody body = unit.pixels();
        if (!unit.takeHit(bullet) && body != null && unit.isTouchable()) {
            body.damage.hit(bullet);
        }
    }

    @Override
    public void outline(DrawList list, float thickness, int argb) {
        DestructibleBody body = unit.pixels();
        if (body == null) {
            super.outline(list, thickness, argb);
        } else {
            body.state.outline(body.pose, list, thickness, argb);
        }
    }

    /** Has this tick's hits sweep the way that it has come. */
    public void sweep(float byX, float byY) {
        setStep(byX, byY);
    }

    @Override
    protected long rank() {
        return unit.handle();
    }

    void moveTo(float x, float y, @Nullable DestructibleBody body) {
        place(x, y, body == null ? unit.radius() * Terrain.TILE : body.layout.reach());
        if (body != null) {
            body.pose.moveTo(x, y);
        }
    }

    void setInPlay(boolean inPlay) {
        setLayer(inPlay ? teamLayer(unit.team()) | unit.ownLayers() | (unit.pixels() == null ? 0 : BODIES) : 0);
        setStep(0, 0);
    }
}
