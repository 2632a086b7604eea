package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Picture;

/** Draws a game. The list has y up, and its origin in the middle of the window. */
final class Projector {
    private static final int OUTLINE = 0xFFFFE14D;

    private Projector() {}

    static void outline(Playfield game, DrawList list, float thickness) {
        for (Actor actor : game.listed()) {
            if (!actor.collides() || actor.family.reach == Family.Reach.NOTHING) {
                continue;
            }
            float x = actor.stageX();
            float y = actor.stageY();
            if (Silhouette.isRound(actor)) {
                list.addRing(x, y, actor.width / 2, thickness, OUTLINE);
                continue;
            }
            for (int sign = -1; sign <= 1; sign += 2) {
                list.addRectangle(x + sign * actor.width / 2, y, thickness, actor.height, OUTLINE);
                list.addRectangle(x, y + sign * actor.height / 2, actor.width, thickness, OUTLINE);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Neighbours that wear the very same figure share a look.
    static void draw(Playfield game, DrawList list, float lag) {
        list.setBackground(game.type.background);
        Figure repeatable = null;
        for (Actor actor : game.listed()) {
            if (!actor.inPlay) {
                continue;
            }
            float left = actor.x + (actor.lastX - actor.x) * lag - game.type.width() / 2f;
            float top = game.type.height() / 2f - actor.y - (actor.lastY - actor.y) * lag;
            Figure figure = actor.figure();
            if (figure instanceof Figure.Words words) {
                words.style().draw(list, words.text(), left, top);
                repeatable = null;
            } else if (actor.readout != null) {
                actor.readout.numeral.style().draw(list, actor.readout.text, left, top);
                repeatable = null;
            } else if (figure == repeatable) {
                list.add(left + figure.width() / 2, top - figure.height() / 2, 0);
            } else {
                add(actor, figure, list, left + figure.width() / 2, top - figure.height() / 2);
                repeatable = figure instanceof Figure.Turning ? null : figure;
            }
        }
        game.barrages.draw(list, lag);
    }

    private static void add(Actor actor, Figure figure, DrawList list, float x, float y) {
        if (figure instanceof Figure.Block block) {
            list.addRectangle(x, y, block.width(), block.height(), block.color()).crisp = true;
        } else if (figure instanceof Figure.Ball ball) {
            list.addCircle(x, y, ball.radius(), ball.color());
        } else if (figure instanceof Figure.Image image) {
            add(image.picture(), list, x, y);
        } else if (figure instanceof Figure.Drawing drawing) {
            add(drawing.picture(), list, x, y).crisp = true;
        } else if (figure instanceof Figure.Turning turning) {
            add(TurnedPicture.of(actor, turning.art()).picture, list, x, y).crisp = true;
        }
    }

    private static Look add(Picture picture, DrawList list, float x, float y) {
        return list.addPicture(picture, x, y, picture.width(), picture.height(), 0);
    }
}
