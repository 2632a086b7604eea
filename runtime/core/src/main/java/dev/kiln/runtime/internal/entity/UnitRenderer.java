package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Sprite;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Adds the units in play to a draw list. Those that look alike share a look. */
public final class UnitRenderer {
    private static final int[] TEAMS = {0xFF4FA3FF, 0xFFFF5F6E, 0xFF5FD98A, 0xFFFFC94F};
    private static final int WHITE = 0xFFFFFFFF;
    private static final int REMEMBERED_LOOKS = 256;

    /** All that a look of a sprite follows from, and its number in the list that is being filled. */
    private static final class KnownLook {
        @Nullable
        Sprite sprite;

        @Nullable
        Picture picture;

        float pixelSize;
        int facing, tint, number;
        long frame;
    }

    /** By a hash of what each follows from. A look takes the place of any other with its hash. */
    private final KnownLook[] looks = new KnownLook[REMEMBERED_LOOKS];

    private long frame;

    public UnitRenderer() {
        Arrays.setAll(looks, place -> new KnownLook());
    }

    public void draw(EntityUpdateList<Entity> units, DrawList list, float lag) {
        frame++;
        for (int i = 0; i < units.size(); i++) {
            if (units.get(i).isAlive()) {
                draw(units.get(i), list, lag);
            }
        }
    }

    /** Without a body or a sprite a unit is a disc. */
    private void draw(Entity unit, DrawList list, float lag) {
        unit.appearance.catchUp();
        float x = unit.appearance.x(lag);
        float y = unit.appearance.y(lag);
        boolean hurt = unit.stage.ticks() - unit.appearance.hurtAt <= unit.type.hurtTicks();
        DestructibleBody body = unit.pixels();
        Sprite sprite = unit.type.sprite();
        if (body != null) {
            body.draw(list, x, y, lag);
        } else if (sprite == null) {
            list.addCircle(x, y, unit.hitbox.reach(), hurt ? WHITE : TEAMS[unit.team() % TEAMS.length]);
        } else {
            drawSprite(unit, sprite, hurt ? unit.hurtTint() : WHITE, list, x, y);
        }
    }

    /** A sprite is drawn as facing +x, and mirrored for a unit that faces the other way. */
    private void drawSprite(Entity unit, Sprite sprite, int tint, DrawList list, float x, float y) {
        Picture picture = unit.appearance.picture(sprite);
        float pixelSize = unit.type.pixelSize(unit);
        int facing = unit.facing();
        int hash = System.identityHashCode(picture) + tint + facing + (Float.floatToRawIntBits(pixelSize) >> 18);
        KnownLook known = looks[hash & (REMEMBERED_LOOKS - 1)];
        if (known.frame == frame
                && known.sprite == sprite
                && known.picture == picture
                && known.pixelSize == pixelSize
                && known.facing == facing
                && known.tint == tint) {
            int instance = list.extend(1, known.number);
            list.x()[instance] = x;
            list.y()[instance] = y;
            list.angle()[instance] = 0;
            return;
        }
        unit.appearance.draw(sprite, list, x, y, pixelSize).color(tint);
        known.frame = frame;
        known.sprite = sprite;
        known.picture = picture;
        known.pixelSize = pixelSize;
        known.facing = facing;
        known.tint = tint;
        known.number = list.baseLooks().count() - 1;
    }
}
