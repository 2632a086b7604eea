package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.content.BulletKind;
import dev.kiln.runtime.event.BulletView;
import dev.kiln.runtime.internal.asset.ReloadableContent;

/** The bullet under a cursor, as a game sees it. */
final class BulletViewAdapter implements BulletView {
    final Bullet bullet;

    BulletViewAdapter(Bullet bullet) {
        this.bullet = bullet;
    }

    @Override
    public long handle() {
        return bullet.store.epoch.toGame(bullet.serial());
    }

    @Override
    public BulletKind kind() {
        return ReloadableContent.constant(bullet.type());
    }

    @Override
    public float x() {
        return bullet.x();
    }

    @Override
    public float y() {
        return bullet.y();
    }

    @Override
    public float velocityX() {
        return bullet.velocityX();
    }

    @Override
    public float velocityY() {
        return bullet.velocityY();
    }

    @Override
    public float facingAngle() {
        return bullet.facingAngle();
    }

    @Override
    public BulletView.Shape shape() {
        return switch (bullet.shape().type()) {
            case ContentEnums.ShapeType.CIRCLE -> BulletView.Shape.CIRCLE;
            case ContentEnums.ShapeType.DIAMOND -> BulletView.Shape.DIAMOND;
            case ContentEnums.ShapeType.LASER -> BulletView.Shape.LASER;
            case ContentEnums.ShapeType.TRAIL -> BulletView.Shape.TRAIL;
            default -> BulletView.Shape.RECT;
        };
    }

    @Override
    public float size() {
        return bullet.hasTrail()
                ? bullet.trail().length()
                : bullet.shape().length / (bullet.shape().isCircle() ? 2 : 1);
    }

    @Override
    public float width() {
        return bullet.shape().width;
    }

    @Override
    public float opacity() {
        return bullet.opacity();
    }

    @Override
    public boolean isPlayerBullet() {
        return bullet.isPlayerBullet();
    }

    @Override
    public boolean canHitPlayer() {
        return bullet.collideWithPlayer();
    }

    @Override
    public boolean sweeps(float fromX, float fromY, float toX, float toY, float radius) {
        return bullet.sweeps(fromX, fromY, toX, toY, radius);
    }

    @Override
    public int keyNum() {
        return bullet.keyNum();
    }
}
