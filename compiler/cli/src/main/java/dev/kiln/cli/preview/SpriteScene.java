package dev.kiln.cli.preview;

import dev.kiln.cli.stage.Act;
import dev.kiln.cli.stage.Scenery;
import dev.kiln.runtime.World;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Screen;

/** A sprite, enlarged pixel for pixel on a chequered ground that shows where it is clear. */
final class SpriteScene implements Scene {
    private final Picture picture;

    SpriteScene(Act act, World world) {
        picture = act.program().get(act.model().ref(), Picture.class);
    }

    @Override
    public void follow(Cue previous, Cue cue) {}

    @Override
    public boolean isOver() {
        return false;
    }

    @Override
    public void draw(Scenery scenery, float alpha, Screen screen) {
        scenery.draw(picture, screen);
    }

    @Override
    public String status() {
        return picture.width() + " by " + picture.height();
    }
}
