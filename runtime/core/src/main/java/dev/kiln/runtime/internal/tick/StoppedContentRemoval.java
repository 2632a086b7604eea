package dev.kiln.runtime.internal.tick;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletFlags;
import dev.kiln.runtime.internal.bullet.BulletSelection;
import dev.kiln.runtime.internal.script.ScriptStage;
import dev.kiln.runtime.internal.state.RunawayDefinitions;

/** Takes out of a world the units, patterns and bullets of the definitions that have been stopped, and those patterns' bullets. */
final class StoppedContentRemoval {
    private StoppedContentRemoval() {}

    /** For the end of a tick, once lifetimes have been settled. None of their own handlers runs. */
    static void run(ScriptStage stage) {
        RunawayDefinitions runaways = stage.guard.runaways;
        if (!runaways.takeRemoval()) {
            return;
        }
        stage.systems.removeRunaways();
        stage.patterns.finishRunaways();
        try (BulletSelection found = stage.selections.open().addRunaways(runaways)) {
            while (found.next()) {
                Bullet bullet = found.bullet();
                bullet.setFlag(BulletFlags.MUTED, true);
                stage.endings.remove(bullet);
            }
        }
        stage.endingPhase.run(stage.bullets.root);
        // The handlers that were refused on the way belong to what has just gone.
        runaways.takeRemoval();
    }
}
