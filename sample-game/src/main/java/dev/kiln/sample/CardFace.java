package dev.kiln.sample;

import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Card;

/** Draws a card of a unit's hand, with its key, its cost and its cooldown. */
final class CardFace {
    static final float WIDTH = 212;
    static final float HEIGHT = 108;

    private static final float TEXT = 19;
    /** Characters that fit on a line of the description. */
    private static final int LINE = 20;

    private CardFace() {}

    /** Draws it by its centre. A card that has been picked for a chord has a bright edge. */
    static void draw(Hud hud, Unit holder, Card card, String key, float x, float y, boolean picked) {
        int color = switch (card.color()) {
            case "red" -> Hud.EMBER;
            case "blue" -> Hud.FROST;
            case "green" -> Hud.MINT;
            default -> Hud.GOLD;
        };
        boolean ready = holder.cooldown(card) == 0 && holder.cost(card) <= holder.ap();
        float left = x - WIDTH / 2 + 10;
        hud.frame(x, y, WIDTH, HEIGHT, picked ? Hud.INK : ready ? color : Hud.TROUGH);
        hud.left(card.name(), left, y + 34, card.name().length() > 13 ? TEXT : 26, ready ? color : Hud.DIM);
        describe(hud, card.description(), left, y + 6, ready ? Hud.INK : Hud.DIM);
        float end = hud.left(key, left, y - 40, TEXT, Hud.GOLD);
        if (holder.cooldown(card) > 0) {
            hud.bar(x + 40, y - 40, 110, 8, holder.cooldownShare(card), color);
        } else if (holder.cost(card) > 0) {
            hud.left(hud.text().append(Math.round(holder.cost(card))).append(" AP"), end + 16, y - 40, TEXT, Hud.FROST);
        }
    }

    /** Writes a line for each sentence, broken at a space where it is too long. */
    private static void describe(Hud hud, String words, float x, float top, int color) {
        float y = top;
        for (int from = 0, to; from < words.length(); from = to + 1, y -= TEXT + 1) {
            int stop = words.indexOf(". ", from);
            to = stop < 0 ? words.length() : stop + 1;
            if (to - from > LINE && words.lastIndexOf(' ', from + LINE) > from) {
                to = words.lastIndexOf(' ', from + LINE);
            }
            hud.left(hud.text().append(words, from, to), x, y, TEXT, color);
        }
    }
}
