package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.store.Handles;

/** Empties a stage without running any of its content, so that nothing fires afterwards. It is safe during a tick. */
public final class Clearing {
    private Clearing() {}

    public static void clear(Stage stage) {
        Bullets store = stage.bullets;
        stage.emitters.abandonAll();
        stage.systems.forEach(Subsystem::ceaseFire);
        try (Selection all = Selection.all(stage)) {
            // Those that are already fading have an onRemove to come.
            Bullet bullet = store.cursor(0);
            for (int slot = 1; slot < store.slots.capacity(); slot++) {
                bullet.slot = slot;
                if (bullet.handle() != Handles.NONE) {
                    bullet.flag(Records.MUTED, true);
                }
            }
            while (all.next()) {
                store.endings.despawn(all.bullet());
            }
        }
    }
}
