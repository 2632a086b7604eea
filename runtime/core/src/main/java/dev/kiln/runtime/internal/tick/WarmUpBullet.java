package dev.kiln.runtime.internal.tick;

import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletIterator;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.KeyframeState;
import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.ColumnTrigonometry;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Easing;
import java.util.ArrayList;
import java.util.List;

/** The bullets of the {@link WarmUp}, written as the compiler writes a bullet. Between them they take the usual paths. */
final class WarmUpBullet extends BulletType {
    private final Sprite sprite;

    private WarmUpBullet(BulletTraits traits, Sprite sprite) {
        super(traits);
        this.sprite = sprite;
    }

    static List<WarmUpBullet> all(Sprite sprite) {
        List<WarmUpBullet> all = new ArrayList<>();
        for (BulletTraits traits : List.of(
                traits("plain").tabled().eased(BulletValueIds.OPACITY, 0),
                traits("curving")
                        .tabled()
                        .eased(BulletValueIds.ACCELERATION, 0)
                        .constant(BulletValueIds.MOVE_ANGLE, 30)
                        .constant(BulletValueIds.DESPAWN_TIME, 0.1f),
                traits("homing")
                        .tabled()
                        .ownGoals(0, 1)
                        .eased(BulletValueIds.ACCELERATION, 0)
                        .homes()
                        .scripted(BulletValueIds.AIM)
                        .constant(BulletValueIds.FACING_SPEED_PERCENT, 0.1f),
                traits("weaving")
                        .starts()
                        .eased(BulletValueIds.ACCELERATION, 0)
                        .scripted(BulletValueIds.MOVE_ANGLE)
                        .scripted(BulletValueIds.RADIUS)
                        .constant(BulletValueIds.FACING_SPEED_PERCENT, 0.1f)
                        .shape(ContentEnums.ShapeType.DIAMOND),
                traits("scripted")
                        .tabled()
                        .constant(BulletValueIds.CIRCLE_SKEW, 0.1f)
                        .constant(BulletValueIds.CIRCLE_SKEW_DIST, 1)
                        .constant(BulletValueIds.ROTATION_SPEED, 1)
                        .handles(BulletTraits.ON_UPDATE
                                | BulletTraits.ON_OUT_OF_BOUNDS
                                | BulletTraits.ON_KEYFRAME
                                | BulletTraits.ON_DESPAWN))) {
            all.add(new WarmUpBullet(traits, sprite));
        }
        return all;
    }

    private static BulletTraits traits(String id) {
        return new BulletTraits(id, "")
                .keyframes(2, 1, 0, 0)
                .startSpeed(45)
                .lifetime(0.9f)
                .constant(BulletValueIds.RADIUS, 1);
    }

    @Override
    public void start(Bullet bullet) {
        bullet.initStartSpeed(30 + bullet.random());
    }

    @Override
    public void setGoals(Bullet bullet, KeyframeState keys, int keyframe) {
        keys.setGoal(0, keyframe);
    }

    @Override
    public void setOwnGoals(Bullet bullet, KeyframeState keys, int keyframe) {
        keys.setGoal(0, bullet.random());
    }

    @Override
    public void enter(Bullet bullet, KeyframeState keys, int keyframe) {
        keys.setDuration(0.4f);
        keys.setEasingType(Easing.QUAD_IN_OUT);
    }

    @Override
    public float value(Bullet bullet, KeyframeState keys, int value) {
        return Angles.sin(bullet.time());
    }

    @Override
    public Column column(Bullet bullet, KeyframeState keys, BulletColumnBatch batch, int value) {
        Column wave = ColumnTrigonometry.sin(batch.time());
        return wave.isLess(batch.time()).choose(wave, wave.minus(batch.time()));
    }

    @Override
    public Sprite sprite(int number) {
        return sprite;
    }

    @Override
    public void onUpdateEach(Bullet bullet, BulletIterator run) {
        while (run.next()) {
            BulletMoveMethods.addVelocity(bullet, 0, -0.1f);
        }
    }

    @Override
    public void onOutOfBounds(Bullet bullet, float x, float y, float normalX, float normalY) {
        BulletMoveMethods.reflect(bullet, x, y, normalX, normalY, true);
    }
}
