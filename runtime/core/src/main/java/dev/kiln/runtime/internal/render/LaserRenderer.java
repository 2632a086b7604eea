package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;

/** Adds lasers to a draw list: a beam as one strip, and a trail as a strip for each piece. */
final class LaserRenderer {
    /** A warning line's width in world units, and its opacity. */
    private static final float WARNING_WIDTH = 0.8f, WARNING_OPACITY = 0.85f;

    /** How much of its own colour the core of a warning line has. */
    private static final float WARNING_CORE = 0.25f;

    /** The ticks over which a warning line swells, so that it is the full beam by the time that it can hit. */
    private static final float SWELL_TICKS = 6;

    /** The segments of each rounded end of a beam, its length, and how much of that lies past the end, in widths. */
    private static final int CAP_SEGMENTS = 8;

    private static final float CAP_LENGTH = 2, CAP_OVERHANG = 0.9f;

    /** The size of the light at a beam's source, in widths; and the least, in world units. */
    private static final float FLARE_SIZE = 4.5f, LEAST_FLARE = 9;

    private final float[] x = new float[2 * CAP_SEGMENTS + 2], y = new float[x.length], width = new float[x.length];
    private final TrailStrips trails = new TrailStrips();

    /** Adds a laser as it was {@code lag} of a tick before the latest. It changes the look, which is the bullet's. */
    void add(Bullet laser, Look look, DrawList list, float lag) {
        boolean isBeam = laser.shapeType() == ContentEnums.ShapeType.LASER;
        if (laser.traits().hasLaserPicture()) {
            look.picture = isBeam ? LaserPictures.BEAM : LaserPictures.TRAIL;
            look.nextPicture = null;
            look.fade = 0;
            look.crisp = false;
            look.ownColors = false;
            look.additive = laser.traits().isAdditive();
        }
        look.left = look.width < 0 ? 1 : 0;
        look.right = 1 - look.left;
        look.top = laser.value(BulletValueIds.FLIP_Y);
        look.bottom = 1 - look.top;
        if (isBeam) {
            addBeam(laser, look, list, lag);
        } else {
            trails.add(laser.trail(), look, Math.abs(look.width) * spread(laser), list, lag);
        }
    }

    private void addBeam(Bullet laser, Look look, DrawList list, float lag) {
        float swell = swell(laser, lag);
        float across = Scalars.ease(Math.min(WARNING_WIDTH, Math.abs(look.width)), Math.abs(look.width), swell);
        look.opacity *= Scalars.ease(WARNING_OPACITY, 1, swell);
        // A line too thin to show its rim would be only as pale as its core, so the core takes the rim's colour until
        // it swells.
        for (int i = 4; i < Look.COLOR_FLOATS && laser.traits().hasLaserPicture(); i++) {
            look.colors[i] = Scalars.ease(look.colors[i % 4], look.colors[i], Scalars.ease(WARNING_CORE, 1, swell));
        }
        float facing = laser.facingAngle() - laser.turned() * lag;
        float aheadX = Angles.angleToVecX(facing), aheadY = Angles.angleToVecY(facing);
        float offset = laser.value(BulletValueIds.SPRITE_FORWARD_OFFSET);
        float fromX = laser.x() - laser.stepX() * lag + aheadX * offset;
        float fromY = laser.y() - laser.stepY() * lag + aheadY * offset;
        float length = laser.length() * laser.value(BulletValueIds.SPRITE_SCALE + 1);

        boolean capped = laser.traits().hasLaserPicture();
        // One that flies is a bolt, and has no source.
        boolean flares = capped && (laser.isAnchored() || (laser.velocityX() == 0 && laser.velocityY() == 0));
        int points = capped ? layOutCaps(Math.abs(length), across, flares) : layOutBand(Math.abs(length), across);
        for (int i = 0; i < points; i++) {
            float along = y[i] * Math.signum(length);
            x[i] = fromX + aheadX * along;
            y[i] = fromY + aheadY * along;
        }
        list.addStrip(x, y, width, 0, points, look);
        if (flares && length != 0) {
            float size = Math.max(across * FLARE_SIZE, Math.min(LEAST_FLARE, Math.abs(look.width) * FLARE_SIZE));
            size *= 1 + 0.06f * Angles.sin((laser.age() - lag) * 0.9f);
            look.picture = LaserPictures.FLARE;
            look.forward = 0;
            look.additive = true;
            list.addLook().set(look).size(size, size);
            list.add(fromX, fromY, facing);
        }
    }

    /** From 0 for a warning line to 1 for the full beam. */
    private static float swell(Bullet laser, float lag) {
        int ticks = Ticks.of(laser.value(BulletValueIds.WARN_TIME));
        float share = ticks == 0 ? 1 : Scalars.clamp01(1 - (ticks - laser.age() + lag) / Math.min(SWELL_TICKS, ticks));
        return share * share;
    }

    /** Writes the widths of a beam with square ends, and in place of y its distances from the source. Returns their count. */
    private int layOutBand(float length, float across) {
        y[0] = 0;
        y[1] = length;
        width[0] = across;
        width[1] = across;
        return 2;
    }

    /** The same for one that ends in half ellipses. One that a flare covers is short. */
    private int layOutCaps(float length, float across, boolean flares) {
        float overhang = Math.min(CAP_OVERHANG * across, length);
        float cap = Math.min(CAP_LENGTH * across, length / 2 + overhang);
        int last = 2 * CAP_SEGMENTS + 1;
        for (int i = 0; i <= CAP_SEGMENTS; i++) {
            float turn = 90f * i / CAP_SEGMENTS;
            y[i] = cap * (1 - Angles.angleToVecY(turn)) - overhang;
            y[last - i] = length - y[i];
            y[i] *= flares ? 0.4f : 1;
            width[i] = -Angles.angleToVecX(turn) * across * LaserPictures.SPREAD;
            width[last - i] = width[i];
        }
        return last + 1;
    }

    private static float spread(Bullet laser) {
        return laser.traits().hasLaserPicture() ? LaserPictures.SPREAD : 1;
    }
}
