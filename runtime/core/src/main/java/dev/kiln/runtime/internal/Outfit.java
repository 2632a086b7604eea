package dev.kiln.runtime.internal;

import dev.kiln.runtime.draw.Sprite;

/**
 * The type of a bullet that its rider shapes and steers, and that wears another type's keyframes for their pictures and
 * colours alone. The rider's block starts with the words named here, in world units and seconds.
 */
public final class Outfit extends BulletType {
    public static final int WIDTH = 0, LENGTH = 1, SHAPE = 2, LIFETIME = 3, WORDS = 4;

    private final BulletType look;

    public Outfit(BulletType look) {
        super(look.traits.looksOnly());
        this.look = look;
    }

    @Override
    protected void start(Bullet bullet) {
        float angle = bullet.startAngle();
        look.start(bullet);
        bullet.initStartMoveAngle(angle, true);
        bullet.initStartSpeed(0);
        bullet.initLifetime(bullet.frames.getFloat(bullet.rider() + LIFETIME));
    }

    @Override
    protected void shape(Bullet bullet, Timeline timeline, Values values) {
        float width = bullet.frames.getFloat(bullet.rider() + WIDTH);
        float length = bullet.frames.getFloat(bullet.rider() + LENGTH);
        values.radius = width / 2;
        values.crossWidth = width;
        values.length = length;
        values.rectSize.set(width, length);
    }

    @Override
    protected int shapeType(Bullet bullet) {
        return bullet.frames.getInt(bullet.rider() + SHAPE);
    }

    @Override
    protected boolean dontCheckBounds(Bullet bullet) {
        return true;
    }

    @Override
    protected void own(Bullet bullet) {
        look.own(bullet);
    }

    @Override
    protected void defaults(Bullet bullet, Timeline timeline) {
        look.defaults(bullet, timeline);
    }

    @Override
    protected boolean allows(Bullet bullet, int keyframe, int loop) {
        return look.allows(bullet, keyframe, loop);
    }

    @Override
    protected void setGoals(Bullet bullet, Timeline timeline, int keyframe) {
        look.setGoals(bullet, timeline, keyframe);
    }

    @Override
    protected void enter(Bullet bullet, Timeline timeline, int keyframe) {
        look.enter(bullet, timeline, keyframe);
        timeline.setMoveMode(Enums.MoveMode.VELOCITY);
    }

    @Override
    protected void update(Bullet bullet, Timeline timeline) {
        look.update(bullet, timeline);
    }

    @Override
    protected void paint(Bullet bullet, Timeline timeline, Values values) {
        look.paint(bullet, timeline, values);
    }

    @Override
    protected Sprite sprite(int number) {
        return look.sprite(number);
    }

    @Override
    protected int depthLevel(Bullet bullet) {
        return look.depthLevel(bullet);
    }

    @Override
    protected boolean shouldLoop(Bullet bullet) {
        return look.shouldLoop(bullet);
    }

    @Override
    protected float despawnTime(Bullet bullet) {
        return look.despawnTime(bullet);
    }

    @Override
    protected int despawnStyle(Bullet bullet) {
        return look.despawnStyle(bullet);
    }

    @Override
    protected int colorBlinkEasingType(Bullet bullet) {
        return look.colorBlinkEasingType(bullet);
    }

    @Override
    protected float colorBlinkStartTime(Bullet bullet) {
        return look.colorBlinkStartTime(bullet);
    }

    @Override
    protected boolean flipX(Bullet bullet) {
        return look.flipX(bullet);
    }

    @Override
    protected boolean flipY(Bullet bullet) {
        return look.flipY(bullet);
    }

    @Override
    protected long spriteScale(Bullet bullet) {
        return look.spriteScale(bullet);
    }

    @Override
    protected float spriteForwardOffset(Bullet bullet) {
        return look.spriteForwardOffset(bullet);
    }
}
