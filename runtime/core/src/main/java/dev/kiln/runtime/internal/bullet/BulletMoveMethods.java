package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** The script methods that change where a bullet is or goes. None moves one that is despawning. */
@CalledByGeneratedCode
public final class BulletMoveMethods {
    private BulletMoveMethods() {}

    public static void setPosition(Bullet bullet, float x, float y) {
        if (!bullet.isDespawning()) {
            bullet.chunk.x[bullet.index] = x;
            bullet.chunk.y[bullet.index] = y;
            bullet.trail().moveHead(x, y);
            bullet.chunk.changes++;
        }
    }

    /** Moves and turns a bullet so that its tip is at a point and its tail stays on the line to it. */
    public static void setPosB(Bullet bullet, float x, float y) {
        setFacingDirection(bullet, x - bullet.posAX(), y - bullet.posAY());
        setPosition(bullet, x - (bullet.posBX() - bullet.x()), y - (bullet.posBY() - bullet.y()));
    }

    public static void setVelocity(Bullet bullet, float x, float y) {
        if (!bullet.isDespawning()) {
            if (bullet.traits().fliesByHeading) {
                HeadingFlight.follow(bullet, x, y);
            }
            bullet.chunk.keepSteps();
            bullet.chunk.vx[bullet.index] = x;
            bullet.chunk.vy[bullet.index] = y;
        }
    }

    public static void addVelocity(Bullet bullet, float x, float y) {
        setVelocity(bullet, bullet.velocityX() + x, bullet.velocityY() + y);
    }

    public static void setImpulseVelocity(Bullet bullet, float x, float y) {
        if (!bullet.isDespawning() && (x != 0 || y != 0 || bullet.chunk.has(ColumnIds.IMPULSE_X))) {
            setImpulse(bullet.chunk, bullet.index, x, y);
        }
    }

    public static void addImpulseVelocity(Bullet bullet, float x, float y) {
        setImpulseVelocity(bullet, bullet.impulseX() + x, bullet.impulseY() + y);
    }

    /** An impulse of the force over the mass. Nothing moves a bullet without mass. */
    public static void addForce(Bullet bullet, float x, float y) {
        if (bullet.mass() > 0) {
            addImpulseVelocity(bullet, x / bullet.mass(), y / bullet.mass());
        }
    }

    public static void setFacingAngle(Bullet bullet, float angle) {
        bullet.chunk.keepSpawnAngles();
        bullet.chunk.facing[bullet.index] = angle;
    }

    public static void setFacingDirection(Bullet bullet, float x, float y) {
        if (x != 0 || y != 0) {
            setFacingAngle(bullet, Angles.vecToAngle(x, y));
        }
    }

    /** Swings the velocity to a direction, which stays the move direction until {@link #clearRedirect}. */
    @OutOfLine
    public static void redirect(Bullet bullet, float x, float y) {
        if (bullet.isDespawning()) {
            return;
        }
        if (bullet.traits().fliesByHeading) {
            HeadingFlight.redirect(bullet, x, y);
        } else {
            float angle = Angles.vecToAngle(x, y);
            float speed = Vectors.dist(bullet.velocityX(), bullet.velocityY());
            setVelocity(bullet, Angles.angleToVecX(angle) * speed, Angles.angleToVecY(angle) * speed);
            bullet.setFloat(ColumnIds.REDIRECT, angle);
        }
    }

    public static void clearRedirect(Bullet bullet) {
        bullet.setFloat(ColumnIds.REDIRECT, Float.NaN);
        bullet.setFloat(ColumnIds.HELD_SPEED, Float.NaN);
    }

    /** Bounces a bullet off a surface at a point, and with {@code redirects} turns its move direction too. */
    @OutOfLine
    public static void reflect(Bullet bullet, float x, float y, float normalX, float normalY, boolean redirects) {
        float nx = Vectors.normalizeX(normalX, normalY);
        float ny = Vectors.normalizeY(normalX, normalY);
        float vx = bullet.velocityX();
        float vy = bullet.velocityY();
        if (redirects || bullet.traits().fliesByHeading) {
            float dirX = bullet.dirX(), dirY = bullet.dirY();
            redirect(bullet, Vectors.reflectX(dirX, dirY, nx, ny), Vectors.reflectY(dirX, dirY, nx, ny));
        }
        setPosition(bullet, x, y);
        if (!bullet.traits().fliesByHeading) {
            setVelocity(bullet, Vectors.reflectX(vx, vy, nx, ny), Vectors.reflectY(vx, vy, nx, ny));
        }
        setImpulseVelocity(
                bullet,
                Vectors.reflectX(bullet.impulseX(), bullet.impulseY(), nx, ny),
                Vectors.reflectY(bullet.impulseX(), bullet.impulseY(), nx, ny));
    }

    /** Takes back all but a share of its latest step. */
    public static void cutShort(Bullet bullet, float share) {
        float stepX = bullet.stepX(), stepY = bullet.stepY();
        setPosition(bullet, bullet.x() - stepX * (1 - share), bullet.y() - stepY * (1 - share));
        bullet.chunk.keepSteps();
        bullet.setFloat(ColumnIds.STEP_X, stepX * share);
        bullet.setFloat(ColumnIds.STEP_Y, stepY * share);
    }

    /** Both axes get their columns together, since the mover looks for only one. */
    static void setImpulse(Chunk chunk, int index, float x, float y) {
        chunk.floats(ColumnIds.IMPULSE_X)[index] = x;
        chunk.floats(ColumnIds.IMPULSE_Y)[index] = y;
    }
}
