package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.draw.Animation;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.Archive;
import dev.kiln.runtime.internal.state.Handles;
import org.jspecify.annotations.Nullable;

/** Which way an entity is turned, and which animation of its sprite it shows. */
public final class EntityAppearance {
    /** A heading with less than this along x leaves the facing as it is, so that walking up does not flicker. */
    private static final float SIDEWAYS = 0.1f;

    private final Entity unit;

    /** 1 for +x, and -1 for -x. */
    int facing;

    /** A unit vector. */
    float headingX, headingY;

    /** Its place among the sprite's animations, and the entity's age as it began. */
    private int animation, startedAt;

    EntityAppearance(Entity unit, int facing) {
        this.unit = unit;
        this.facing = facing;
        headingX = facing;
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

    /** Shows what its definition's script chooses, if it has one. */
    void update() {
        if (unit.type.choosesAnimation()) {
            unit.field.invoker.run(
                    (type, self, unused, none) -> self.animate(type.animation(self)), unit.type, unit, 0, Handles.NONE);
        }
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

    String name() {
        Animation shown = shown(unit.type.sprite());
        return shown == null ? "" : shown.name();
    }

    Look draw(Sprite sprite, DrawList list, float x, float y) {
        Look look = sprite.draw(
                list,
                sprite.animations().get(animation),
                x,
                y,
                unit.type.pixelSize(unit),
                (long) unit.age() - startedAt);
        look.width *= facing;
        return look;
    }

    private @Nullable Animation shown(@Nullable Sprite sprite) {
        return sprite == null ? null : sprite.animations().get(animation);
    }

    void archive(Archive archive) {
        facing = archive.of(facing);
        headingX = archive.of(headingX);
        headingY = archive.of(headingY);
        animation = archive.of(animation);
        startedAt = archive.of(startedAt);
    }
}
