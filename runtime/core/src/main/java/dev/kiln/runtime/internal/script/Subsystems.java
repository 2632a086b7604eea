package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.UsageTally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The subsystems that a stage has made so far, in their order. Each method tells them all. */
public final class Subsystems {
    private final RunningWorld stage;
    private final IdentityHashMap<Subsystem.Key<?>, Subsystem> byKey = new IdentityHashMap<>();

    /** Replaced, never changed, so that a subsystem can be made while the others are being run. */
    private Subsystem.Key<?>[] keys = {};

    private Subsystem[] systems = {};

    Subsystems(RunningWorld stage) {
        this.stage = stage;
    }

    <T extends Subsystem> T get(Subsystem.Key<T> key) {
        Subsystem system = byKey.get(key);
        if (system == null) {
            system = key.factory().apply(stage);
            byKey.put(key, system);
            insert(key, system);
        }
        return key.type().cast(system);
    }

    public void beforePatterns() {
        for (Subsystem system : systems) {
            system.beforePatterns();
        }
    }

    public void beforeGroup(BulletGroup group) {
        for (Subsystem system : systems) {
            system.beforeGroup(group);
        }
    }

    public void afterMovement() {
        for (Subsystem system : systems) {
            system.afterMovement();
        }
    }

    public void afterHits() {
        for (Subsystem system : systems) {
            system.afterHits();
        }
    }

    public void drawBackdrop(DrawList list, float lag) {
        for (Subsystem system : systems) {
            system.drawBackdrop(list, lag);
        }
    }

    public void draw(DrawList list, int depth, float lag) {
        for (Subsystem system : systems) {
            system.draw(list, depth, lag);
        }
    }

    public void outline(DrawList list, float thickness) {
        for (Subsystem system : systems) {
            system.outline(list, thickness);
        }
    }

    public long bytes() {
        long bytes = 0;
        for (Subsystem system : systems) {
            bytes += system.bytes();
        }
        return bytes;
    }

    public void tallyBytes(UsageTally holdings) {
        for (Subsystem system : systems) {
            system.tallyBytes(holdings);
        }
    }

    public void dropLingering() {
        for (Subsystem system : systems) {
            system.dropLingering();
        }
    }

    public void trim() {
        for (Subsystem system : systems) {
            system.trim();
        }
    }

    public void removeRunaways() {
        for (Subsystem system : systems) {
            system.removeRunaways();
        }
    }

    public void clear() {
        for (Subsystem system : systems) {
            system.clear();
        }
    }

    public void archive(SnapshotArchive archive) {
        List<Subsystem.Key<?>> busy = new ArrayList<>();
        for (int i = 0; i < keys.length; i++) {
            if (!systems[i].isIdle()) {
                busy.add(keys[i]);
            }
        }
        for (int i = 0, count = archive.of(busy.size()); i < count; i++) {
            Subsystem.Key<?> key = archive.required(archive.isLoading() ? null : busy.get(i));
            get(key).archive(archive);
        }
    }

    void ceaseFire() {
        for (Subsystem system : systems) {
            system.ceaseFire();
        }
    }

    void bulletInherited(Bullet bullet) {
        for (Subsystem system : systems) {
            system.bulletInherited(bullet);
        }
    }

    void bulletEnded(Bullet bullet) {
        for (Subsystem system : systems) {
            system.bulletEnded(bullet);
        }
    }

    @Nullable
    Player playerFor(int attachment, float x, float y) {
        for (Subsystem system : systems) {
            Player player = system.playerFor(attachment, x, y);
            if (player != null) {
                return player;
            }
        }
        return null;
    }

    @Nullable
    String siteOf(int attachment) {
        for (Subsystem system : systems) {
            String site = system.siteOf(attachment);
            if (site != null) {
                return site;
            }
        }
        return null;
    }

    private void insert(Subsystem.Key<?> key, Subsystem system) {
        int at = keys.length;
        keys = Arrays.copyOf(keys, at + 1);
        systems = Arrays.copyOf(systems, at + 1);
        for (; at > 0 && keys[at - 1].order().compareTo(key.order()) > 0; at--) {
            keys[at] = keys[at - 1];
            systems[at] = systems[at - 1];
        }
        keys[at] = key;
        systems[at] = system;
    }
}
