package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.state.WordHeap;
import org.jspecify.annotations.Nullable;

/**
 * The type of a bullet that its attachment shapes and steers, and that uses another type's keyframes for their pictures and
 * colours alone. The attachment starts with the words named here, in world units and seconds, which are read as the bullet starts.
 */
public final class AttachmentDrivenBulletType extends BulletType {
    public static final int WIDTH = 0, LENGTH = 1, SHAPE = 2, LIFETIME = 3, WORDS = 4;

    /** The words that each bullet keeps for itself, after those of its look. */
    private static final int OWN_WIDTH = 0, OWN_LENGTH = 1, OWN_RADIUS = 2, OWN_WORDS = 3;

    private final BulletType look;

    public AttachmentDrivenBulletType(BulletType look) {
        super(traitsWith(look.traits));
        this.look = look;
    }

    private static BulletTraits traitsWith(BulletTraits look) {
        int first = look.ownWords;
        return look.looksOnly()
                .ownWords(first + OWN_WORDS)
                .own(BulletValueIds.RADIUS, first + OWN_RADIUS)
                .own(BulletValueIds.LENGTH, first + OWN_LENGTH)
                .own(BulletValueIds.CROSS_WIDTH, first + OWN_WIDTH)
                .own(BulletValueIds.RECT_SIZE, first + OWN_WIDTH);
    }

    /** Changes the width of one of its bullets. */
    public void setWidth(Bullet bullet, float width) {
        bullet.setOwn(look.traits.ownWords + OWN_WIDTH, width);
        bullet.setOwn(look.traits.ownWords + OWN_RADIUS, width / 2);
    }

    @Override
    public void declare(Bullet bullet) {
        look.declare(bullet);
    }

    @Override
    public int wordOf(String name) {
        return look.wordOf(name);
    }

    @Override
    public String typeOf(String name) {
        return look.typeOf(name);
    }

    @Override
    public void start(Bullet bullet) {
        float angle = bullet.startAngle();
        setWidth(bullet, bullet.heap.getFloat(bullet.attachment() + WIDTH));
        bullet.setOwn(look.traits.ownWords + OWN_LENGTH, bullet.heap.getFloat(bullet.attachment() + LENGTH));
        look.start(bullet);
        bullet.initStartMoveAngle(angle, true);
        bullet.initStartSpeed(0);
        bullet.initLifetime(bullet.heap.getFloat(bullet.attachment() + LIFETIME));
    }

    @Override
    public float value(Bullet bullet, KeyframeState keys, int value) {
        return look.value(bullet, keys, value);
    }

    @Override
    public @Nullable Column column(Bullet bullet, KeyframeState keys, BulletColumnBatch batch, int value) {
        return look.column(bullet, keys, batch, value);
    }

    @Override
    public int shapeFor(WordHeap heap, int attachment) {
        return heap.getInt(attachment + SHAPE);
    }

    @Override
    public void own(Bullet bullet) {
        look.own(bullet);
    }

    @Override
    public boolean allows(Bullet bullet, int keyframe, int loop) {
        return look.allows(bullet, keyframe, loop);
    }

    @Override
    public void setGoals(Bullet bullet, KeyframeState keys, int keyframe) {
        look.setGoals(bullet, keys, keyframe);
    }

    @Override
    public void setOwnGoals(Bullet bullet, KeyframeState keys, int keyframe) {
        look.setOwnGoals(bullet, keys, keyframe);
    }

    @Override
    public void enter(Bullet bullet, KeyframeState keys, int keyframe) {
        look.enter(bullet, keys, keyframe);
        keys.setMoveMode(ContentEnums.MoveMode.VELOCITY);
    }

    @Override
    public void update(Bullet bullet, KeyframeState keys) {
        look.update(bullet, keys);
    }

    @Override
    public Sprite sprite(int number) {
        return look.sprite(number);
    }

    @Override
    public int depthLevel(Bullet bullet) {
        return look.depthLevel(bullet);
    }

    @Override
    public boolean shouldLoop(Bullet bullet) {
        return look.shouldLoop(bullet);
    }
}
