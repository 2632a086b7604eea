package dev.kiln.reload;

import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.Content;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** Makes the objects that a game holds stand for newer ones. */
final class Constants {
    private Constants() {}

    /** Does nothing for a sound, a track or a font, which speakers and screens may be in the middle of using. */
    static void replace(Content constant, Content newer) {
        // A card's upgrades are classes inside its own, and decks hold those too.
        if (constant instanceof Card card && newer instanceof Card newerCard) {
            card.upgraded()
                    .ifPresent(level -> newerCard.upgraded().ifPresent(newerLevel -> replace(level, newerLevel)));
        }
        if (constant instanceof ReloadableContent first && newer instanceof ReloadableContent latest) {
            ReloadableContent.replace(first, latest);
        } else if (constant instanceof Sprite) {
            copyFields(newer, constant);
        }
    }

    /** A sprite is only pictures, so it can become the newer one, and a shipped game need not pay for that. */
    private static void copyFields(Object from, Object to) {
        try {
            for (Field field : to.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    field.set(to, field.get(from));
                }
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
