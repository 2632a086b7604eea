package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.draw.Animation;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import org.jspecify.annotations.Nullable;

/** Where an entity is drawn, which way it is turned, and which animation of its sprite it shows. */
public final class EntityAppearance {
    /** A heading with less than this along x leaves the facing as it is, so that walking up does not flicker. */
    private static final float SIDEWAYS = 0.1f;

    private final Entity unit;

    /** 1 for +x, and -1 for -x. */
    int facing;

    /** A unit vector. */
    float headingX, headingY;

    /** The tick in which it last lost health. */
    int hurtAt = -Ticks.NEVER;

    /** Its place among the sprite's animations, and the entity's age as it began. */
    private int animation, startedAt;

    /** Where it was at the ends of the last two ticks, in world units, for drawing between them. No part of its state. */
    private float fromX, fromY, toX, toY;

    private int notedTicks;

    EntityAppearance(Entity unit) {
        this.unit = unit;
    }

    void begin(int firstFacing) {
        facing = firstFacing;
        headingX = facing;
    }

    /** Notes the ends of any ticks that have passed since it last did. It must come before each move, and before drawing. */
    void catchUp() {
        int passed = unit.context.endedTicks - notedTicks;
        if (passed != 0) {
            notedTicks = unit.context.endedTicks;
            fromX = passed == 1 ? toX : unit.x();
            fromY = passed == 1 ? toY : unit.y();
            toX = unit.x();
            toY = unit.y();
        }
    }

    /** Has it appear where it is, rather than glide there. */
    void jump() {
        notedTicks = unit.context.endedTicks;
        toX = unit.x();
        toY = unit.y();
        fromX = toX;
        fromY = toY;
    }

    /** Where it is drawn, {@code lag} of a tick before the latest. */
    float x(float lag) {
        return toX + (fromX - toX) * lag;
    }

    float y(float lag) {
        return toY + (fromY - toY) * lag;
    }

    /** It has walked or aimed in a direction. */
    public void head(float x, float y) {
        turn(x, y, unit.type.turns());
    }

    /** A body keeps its facing, since its pixels are laid out once. */
    void turn(float x, float y, boolean mirrors) {
        float squared = Vectors.distSqr(x, y);
        if (squared > 0 && Float.isFinite(squared)) {
            headingX = Vectors.normalizeX(x, y);
            headingY = Vectors.normalizeY(x, y);
            if (mirrors && unit.pixels() == null && Math.abs(headingX) >= SIDEWAYS) {
                facing = headingX > 0 ? 1 : -1;
            }
        }
    }

    /** Shows what its definition's script chooses. */
    void update() {
        unit.context.invoker.run(
                (type, self, unused, none) -> self.appearance.show(type.animation(self)),
                unit.type,
                unit,
                0,
                Handles.NONE);
    }

    /** Starts an animation unless it is showing already. */
    void show(String name) {
        Sprite sprite = unit.type.sprite();
        for (int i = 0; sprite != null && i < sprite.animations().size(); i++) {
            if (sprite.animations().get(i).name().equals(name)) {
                startedAt = i == animation ? startedAt : unit.age();
                animation = i;
                return;
            }
        }
        unit.stage.guard.report(
                unit.type.site(), "this unit was told to show an animation that its sprite does not have");
    }

    public String name() {
        Animation shown = shown(unit.type.sprite());
        return shown == null ? "" : shown.name();
    }

    /** The picture of its sprite that it shows now. */
    Picture picture(Sprite sprite) {
        return sprite.animations().get(animation).pictureAt(animationTicks());
    }

    Look draw(Sprite sprite, DrawList list, float x, float y, float pixelSize) {
        Look look = sprite.draw(list, sprite.animations().get(animation), x, y, pixelSize, animationTicks());
        look.width *= facing;
        return look;
    }

    private long animationTicks() {
        return (long) unit.age() - startedAt;
    }

    private @Nullable Animation shown(@Nullable Sprite sprite) {
        return sprite == null ? null : sprite.animations().get(animation);
    }

    void archive(SnapshotArchive archive) {
        facing = archive.of(facing);
        headingX = archive.of(headingX);
        headingY = archive.of(headingY);
        animation = archive.of(animation);
        startedAt = archive.of(startedAt);
        hurtAt = archive.layout(hurtAt);
    }
}
