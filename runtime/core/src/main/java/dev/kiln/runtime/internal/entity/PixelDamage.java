package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.body.BodyPixelTemplate;
import dev.kiln.runtime.internal.body.PixelsByDistance;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.PixelHitPoint;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.PicturePose;
import dev.kiln.runtime.internal.pixel.SweptPixels;
import dev.kiln.runtime.internal.script.BulletBodyHitRules;
import dev.kiln.runtime.internal.script.BulletBodyHitRules.Outcome;
import dev.kiln.runtime.internal.script.BulletSweptArea;
import dev.kiln.runtime.internal.spatial.Region;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spends the damage of hits on one body, pixel by pixel. */
final class PixelDamage {
    /** One hit, while it is being spent. */
    private static final class Impact {
        final SweptPixels swept;
        final BulletSweptArea sweep;
        final PixelsByDistance pixels;
        final PixelHitPoint contact = new PixelHitPoint();
        /** The damage that it has left, and the health that it has cost the unit. */
        float left, unitShare;
        /** The plain pixels that it has destroyed. */
        int destroyed;
        /** Whether it has yet to be spent, and whether a handler has taken its bullet off its way. */
        boolean going, diverted;

        Impact(DestructibleBody body) {
            swept = new SweptPixels(body.pose);
            sweep = new BulletSweptArea(body.owner.target(), body.pose.pixelSize);
            pixels = new PixelsByDistance(body.state, swept);
        }
    }

    /** How many rows of pixels a blast can search in the time of a script's step. */
    private static final int ROWS_A_STEP = 4;

    private final DestructibleBody body;
    private final EntityContext context;
    private final BodyOwner owner;

    private final SweptPixels probe;
    private final BulletSweptArea probeSweep;
    /** A stack, since a handler or a listener may set off another hit in the middle of one. */
    private final List<Impact> impacts = new ArrayList<>();

    private int depth;

    PixelDamage(DestructibleBody body) {
        this.body = body;
        context = body.context;
        owner = body.owner;

        probe = new SweptPixels(body.pose);
        probeSweep = new BulletSweptArea(owner.target(), body.pose.pixelSize);
    }

    boolean isTouchedBy(Bullet bullet) {
        return overlaps(bullet) && BulletBodyHitRules.mayHit(bullet, body.unitHandle);
    }

    /** Whether any pixel lies in a region, which is in tiles. */
    boolean isIn(Region region) {
        Terrain terrain = context.terrain;
        float half = Math.max(region.right() - region.left(), region.top() - region.bottom()) / 2;
        float around = region.isCircle() ? half : half * 1.5f;
        probe.circle(
                terrain.worldX((region.left() + region.right()) / 2),
                terrain.worldY((region.bottom() + region.top()) / 2),
                0,
                0,
                around * Terrain.TILE);
        return body.state.meets(probe) && (region.isCircle() || hasPixelIn(region));
    }

    private boolean hasPixelIn(Region region) {
        PicturePose pose = body.pose;
        float halfPixel =
                Vectors.dist(pose.worldX(1, 0) - pose.worldX(0, 0), pose.worldY(1, 0) - pose.worldY(0, 0)) / 2;
        for (int cell = body.state.nextSolid(0); cell >= 0; cell = body.state.nextSolid(cell + 1)) {
            float column = body.layout.column(cell) + 0.5f;
            float row = body.layout.row(cell) + 0.5f;
            if (region.touches(
                    context.terrain.tileX(pose.worldX(column, row)),
                    context.terrain.tileY(pose.worldY(column, row)),
                    halfPixel / Terrain.TILE)) {
                return true;
            }
        }
        return false;
    }

    private boolean overlaps(Bullet bullet) {
        if (!bullet.hasTrail() && body.state.covers(body.pose, bullet.x(), bullet.y())) {
            return true;
        }
        for (int piece = 0, pieces = probeSweep.begin(bullet, body.turned()); piece < pieces; piece++) {
            if (probeSweep.trace(bullet, piece, 0, probe) && body.state.meets(probe)) {
                return true;
            }
        }
        return false;
    }

    /** At most the work of finding whether a bullet touches it, in steps of a script. */
    int testSteps(Bullet bullet) {
        probeSweep.begin(bullet, body.turned());
        return probeSweep.steps(bullet);
    }

    /** Settles the touch of a bullet that belongs to no card. */
    void hit(Bullet bullet) {
        float factor = Math.max(0, owner.takenFactor());
        float damage = Math.min(Float.MAX_VALUE, factor * BulletBodyHitRules.damageLeft(bullet));
        Impact impact = begin(damage);
        spendAlong(impact, bullet, 0);
        if (!impact.going && !impact.diverted) {
            BulletBodyHitRules.burst(bullet, impact.contact);
            BulletBodyHitRules.stop(bullet, impact.contact);
        } else if (impact.left < damage && bullet.age() > 0) {
            BulletBodyHitRules.spend(bullet, (damage - impact.left) / factor);
        }
        owner.lose(end(impact));
    }

    /** Spends a card's damage at once, along the whole of its projectile's way through the body. Returns the unit's loss. */
    float bore(float damage, Bullet projectile) {
        Impact impact = begin(damage);
        spendAlong(impact, projectile, 2 * owner.target().reach());
        if (!impact.going && !impact.diverted) {
            BulletBodyHitRules.burst(projectile, impact.contact);
        }
        return end(impact);
    }

    /** Spends damage on the pixels nearest to a point of the world. Returns the unit's loss. */
    float blast(float damage, float x, float y) {
        Impact impact = begin(damage);
        impact.swept.circle(
                x,
                y,
                0,
                0,
                Vectors.dist(x - owner.target().x(), y - owner.target().y())
                        + 2 * owner.target().reach());
        spend(impact, null);
        return end(impact);
    }

    private Impact begin(float damage) {
        if (depth == impacts.size()) {
            impacts.add(new Impact(body));
        }
        Impact impact = impacts.get(depth);

        impact.contact.unit = body.unitHandle;
        impact.left = damage;
        impact.unitShare = 0;
        impact.destroyed = 0;
        impact.going = true;
        impact.diverted = false;
        return impact;
    }

    private float end(Impact impact) {
        float unitShare = impact.unitShare;
        if (impact.destroyed > 0) {
            Terrain terrain = context.terrain;
            context.events.pixelsDestroyed(
                    owner.unit(), impact.destroyed, terrain.tileX(impact.contact.x), terrain.tileY(impact.contact.y));
        }
        return unitShare;
    }

    private void spendAlong(Impact impact, Bullet bullet, float further) {
        for (int piece = 0, pieces = impact.sweep.begin(bullet, body.turned());
                piece < pieces && impact.going && !impact.diverted;
                piece++) {
            if (impact.sweep.trace(bullet, piece, further, impact.swept)) {
                spend(impact, bullet);
            }
        }
    }

    private void spend(Impact impact, @Nullable Bullet bullet) {
        int before = impact.destroyed;
        impact.pixels.start();
        depth++;
        try {
            while (impact.going
                    && !impact.diverted
                    && impact.pixels.hasNext()
                    && owner.unit().isAlive()
                    && body.unitHealth(1) > 0) {
                int cell = impact.pixels.take();
                if (body.state.isSolid(cell)) {
                    strike(impact, cell, bullet);
                }
            }
        } finally {
            depth--;
        }
        if (bullet == null) {
            body.charge(impact.destroyed - before + (int) (owner.target().reach() / body.pose.pixelSize) / ROWS_A_STEP);
        } else {
            context.stage.affords(bullet, impact.destroyed - before);
        }
    }

    private void strike(Impact impact, int cell, @Nullable Bullet bullet) {
        PixelHitPoint at = impact.contact;
        int patch = body.layout.patchAt(cell);
        locate(at, cell, impact.swept.fromX(), impact.swept.fromY());
        if (patch == BodyPixelTemplate.PLAIN) {
            take(impact, patch, body.state.chip(cell, impact.left));
            at.hp = body.state.health(cell);
            if (at.hp == 0) {
                impact.destroyed++;
                body.breach();
                context.debris.knock(body.layout, cell, body.pose, at.normalX, at.normalY, context.stage.ticks());
            }
            if (at.hp > 0 || impact.going) {
                tell(impact, bullet, at.hp > 0 ? Outcome.HIT_PIXEL : Outcome.DESTROYED_PIXEL);
            }
            return;
        }
        BodyPart part = body.numbered(patch);
        boolean shielded = body.protects(part.type);
        if (shielded) {
            impact.going = false;
            body.shield(patch, at.x, at.y);
        } else {
            take(impact, patch, body.wound(patch, impact.left, at.x, at.y));
        }
        at.part = part.handle();
        at.hp = part.hp();
        tell(impact, bullet, shielded ? Outcome.HIT_PROTECTED_PART : Outcome.HIT_PART);
        body.destroyIfDead(patch);
    }

    private void take(Impact impact, int patch, float taken) {
        impact.left -= taken;
        impact.unitShare += body.unitShare(patch, taken);
        impact.going = impact.left > 0;
    }

    private static void tell(Impact impact, @Nullable Bullet bullet, Outcome outcome) {
        if (bullet != null) {
            impact.diverted = bullet.isDespawning()
                    || (BulletBodyHitRules.listens(bullet)
                            && !BulletBodyHitRules.tell(bullet, outcome, impact.contact));
        }
    }

    /** Of a pixel's two edges that face a point, the one that is bare was hit; or if both or neither is, the squarer. */
    private void locate(PixelHitPoint at, int cell, float fromX, float fromY) {
        at.row = body.layout.row(cell);
        at.column = body.layout.column(cell);
        float awayX = fromX - at.column - 0.5f;
        float awayY = fromY - at.row - 0.5f;
        int right = awayX < 0 ? -1 : 1;
        int down = awayY < 0 ? -1 : 1;
        boolean sideIsBare = awayX != 0 && !body.state.isSolid(at.column + right, at.row);
        boolean endIsBare = awayY != 0 && !body.state.isSolid(at.column, at.row + down);
        if (sideIsBare == endIsBare ? Math.abs(awayX) > Math.abs(awayY) : sideIsBare) {
            down = 0;
        } else {
            right = 0;
        }
        float x = at.column + 0.5f + right / 2f;
        float y = at.row + 0.5f + down / 2f;
        at.x = body.pose.worldX(x, y);
        at.y = body.pose.worldY(x, y);
        at.normalX = body.pose.directionX(right, down);
        at.normalY = body.pose.directionY(right, down);
    }
}
