package dev.kiln.cli.scene;

import dev.kiln.runtime.World;
import dev.kiln.runtime.draw.Alignment;
import dev.kiln.runtime.draw.Animation;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.draw.TextStyle;
import java.util.List;

/** A sprite's animations side by side, enlarged pixel for pixel on a chequered ground that shows where they are clear. */
final class SpriteScene extends Scene {
    private static final int DARK = 0xFF1B1F2E;
    private static final int LIGHT = 0xFF242A3D;
    private static final int CAPTION = 0xFFB8C0DC;
    private static final int SQUARES = 24;
    /** The side of an animation's cell, as a multiple of the sprite's longer side. */
    private static final float CELL = 1.4f;
    /** Ticks that an animation which runs once holds its last picture, before it is shown again. */
    private static final int HOLD = 45;

    private final Sprite sprite;
    private final DrawList list = new DrawList();
    private final TextStyle caption = new TextStyle().color(CAPTION).align(Alignment.BOTTOM_CENTER);

    SpriteScene(Previewable act, World world) {
        super(world);
        sprite = act.program().get(act.model().ref(), Sprite.class);
    }

    @Override
    public DrawList draw(float alpha, Screen screen) {
        List<Animation> animations = sprite.animations();
        int columns = (int) Math.ceil(Math.sqrt(animations.size()));
        int rows = (animations.size() + columns - 1) / columns;
        float cell = CELL * Math.max(sprite.width(), sprite.height());
        list.clear();
        list.setView(0, 0, columns * cell, columns * cell);
        addGround(columns * cell / SQUARES);
        for (int i = 0; i < animations.size(); i++) {
            Animation animation = animations.get(i);
            int row = i / columns;
            float x = (i % columns - (columns - 1) / 2f) * cell;
            float y = ((rows - 1) / 2f - row) * cell;
            long tick = animation.loops() ? world.ticks() : world.ticks() % (animation.ticks() + HOLD);
            Look look = sprite.draw(list, animation, x, y, 1, tick);
            look.crisp = true;
            look.ownColors = true;
            if (animation.frames().size() > 1 || !animation.name().isEmpty()) {
                String text = animation.name() + " " + (animation.frameAt(tick) + 1) + "/"
                        + animation.frames().size();
                caption.size(cell / 14).draw(list, text.strip(), x, y - 0.47f * cell);
            }
        }
        screen.draw(list);
        return list;
    }

    @Override
    public String status() {
        return sprite.width() + " by " + sprite.height() + " pixels";
    }

    private void addGround(float square) {
        list.setBackground(DARK);
        float first = -square * (SQUARES - 1) / 2;
        for (int row = 0; row < SQUARES; row++) {
            for (int column = row % 2; column < SQUARES; column += 2) {
                list.addRectangle(first + column * square, first + row * square, square, square, LIGHT).crisp = true;
            }
        }
    }
}
