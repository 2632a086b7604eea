package dev.kiln.compiler.arcade;

import dev.kiln.compiler.Sandbox;
import dev.kiln.runtime.Arcade;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.ArcadeGame;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Games that are compiled together, once, when the first is started. Use it with a static {@code @RegisterExtension}. */
final class Toybox implements AfterAllCallback {
    final Sandbox content = new Sandbox();
    private int count;

    /** Adds a game, and returns what starts it with a seed. */
    Game add(String xml) {
        String id = "toy" + count++;
        content.write(id + ".xml", xml);
        return seed -> new Arcade(
                content.get(id, ArcadeGame.class), content.world(World.builder().seed(seed)));
    }

    interface Game {
        Arcade start(long seed);

        default Arcade start() {
            return start(0);
        }

        default Arcade after(int frames) {
            return Toys.tick(start(), frames);
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        content.close();
    }
}
