package game;

import content.Cards;
import content.Patterns;
import content.Sprites;
import dev.kiln.runtime.World;
import java.util.Arrays;

class Game {
    public static void main(String[] arguments) {
        World world = World.builder().build();
        world.spawn(Patterns.LONG, 0, 0, 0);
        while (world.ticks() < 1100) {
            world.tick();
        }
        int[] pixels = Sprites.GASKET.picture().pixels();
        System.out.println(Arrays.stream(pixels).filter(argb -> argb != 0).count() + " solid pixels");
        System.out.println(Cards.class.getFields().length + " cards, from " + Cards.DECK_C1.id() + " to " + Cards.DECK_C5000.id());
    }
}
