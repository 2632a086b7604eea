package dev.kiln.runtime.event;

import dev.kiln.runtime.content.BulletKind;

/** A bullet as a game sees it. The object is reused, so it is valid only during the call that it is passed to. */
public interface BulletView {
    /** Names this bullet for as long as it lives, and never another. Handles sort in spawn order. */
    long handle();
    /** Its definition. */
    BulletKind kind();
    /** The x of its centre. */
    float x();
    /** The y of its centre. */
    float y();
    /** Its velocity along x, in units a second. */
    float velocityX();
    /** Its velocity along y, in units a second. */
    float velocityY();
    /** Where it faces, in degrees anticlockwise from up. */
    float facingAngle();
    /** Its radius, or its length if it is not a circle. */
    float size();
    /** 0 for invisible, 1 for solid. */
    float opacity();
    /** Whether it sets {@code isPlayerBullet}, and so never hits the player. */
    boolean isPlayerBullet();

    /** The keyframe that it is in, from 0. */
    int keyNum();
}
