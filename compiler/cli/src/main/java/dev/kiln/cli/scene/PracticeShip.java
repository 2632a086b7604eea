package dev.kiln.cli.scene;

import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.shooter.ShipType;

/** The ship that the tools give the player where the content has none. It has no gun, so the scene fires its {@link #SHOT}. */
final class PracticeShip extends ShipType {
    static final PracticeShip INSTANCE = new PracticeShip();

    /** With a shot every so many ticks, it deals 60 damage a second. */
    static final int SHOT_TICKS = 4;

    private static final String ID = "practice";
    private static final Sprite PICTURE = Sprite.still(ID, new Picture(1, 1, new int[] {0xFF9FE8FF}), true);

    static final BulletKind SHOT =
            new BulletType(new BulletTraits(ID, ID)
                    .hits(TargetLayers.ENEMIES)
                    .shape(ContentEnums.ShapeType.RECT)
                    .constant(BulletValueIds.RECT_SIZE, 3, 12)
                    .startSpeed(720)
                    .tabled()) {
                @Override
                public Sprite sprite(int number) {
                    return PICTURE;
                }

                @Override
                public float damage(Bullet bullet) {
                    return SHOT_TICKS;
                }
            };

    private PracticeShip() {
        super(ID, ID, ID, 0);
    }
}
