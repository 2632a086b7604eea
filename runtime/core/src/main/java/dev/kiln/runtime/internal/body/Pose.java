package dev.kiln.runtime.internal.body;

import dev.kiln.runtime.internal.math.Angles;

/** How a body lies in the world. Pixel coordinates run right and down from the top left corner of its picture. */
public final class Pose {
    final float mirror;
    final float pixelSize;
    private final float middleX, middleY;
    private float x, y, angle, sin, cos = 1;

    public Pose(Blueprint blueprint, boolean mirrored) {
        mirror = mirrored ? -1 : 1;
        pixelSize = blueprint.pixelSize;
        middleX = blueprint.width / 2f;
        middleY = blueprint.height / 2f;
    }

    public void moveTo(float x, float y) {
        this.x = x;
        this.y = y;
    }

    /** Takes degrees anticlockwise. */
    public void turnTo(float angle) {
        this.angle = angle;
        sin = -Angles.angleToVecX(angle);
        cos = Angles.angleToVecY(angle);
    }

    public float angle() {
        return angle;
    }

    public float pixelX(float worldX, float worldY) {
        return middleX + pixelsRight(worldX - x, worldY - y);
    }

    public float pixelY(float worldX, float worldY) {
        return middleY + pixelsDown(worldX - x, worldY - y);
    }

    float pixelsRight(float byX, float byY) {
        return mirror * (byX * cos + byY * sin) / pixelSize;
    }

    float pixelsDown(float byX, float byY) {
        return (byX * sin - byY * cos) / pixelSize;
    }

    public float worldX(float pixelX, float pixelY) {
        return x + pixelSize * directionX(pixelX - middleX, pixelY - middleY);
    }

    public float worldY(float pixelX, float pixelY) {
        return y + pixelSize * directionY(pixelX - middleX, pixelY - middleY);
    }

    /** The world's x of a direction in the picture. */
    public float directionX(float right, float down) {
        return mirror * right * cos + down * sin + 0f;
    }

    /** The world's y of a direction in the picture. */
    public float directionY(float right, float down) {
        return mirror * right * sin - down * cos + 0f;
    }
}
