package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.bullet.TargetLayers;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.entity.Hitbox;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.shooter.Enemy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The enemies that are in play. Their state is the entities' own, and they join this list again as they are loaded. */
public final class Enemies implements Subsystem {
    private static final Key<Enemies> KEY = new Key<>(SubsystemOrder.ENEMIES, Enemies.class, Enemies::new);

    private static final Comparator<EnemyInstance> BY_AGE = Comparator.comparingLong(EnemyInstance::handle);

    /** Room for rounding, in world units. */
    private static final float PADDING = 0.01f;

    private final RunningWorld stage;

    /** Oldest first. */
    private final List<EnemyInstance> inPlay = new ArrayList<>(), bosses = new ArrayList<>();

    /** Those that touched the player in the latest tick, and those that may touch it in this one, oldest first. */
    private final List<EnemyInstance> touching = new ArrayList<>(), nearPlayer = new ArrayList<>();

    private int awaited, origins;

    private Enemies(RunningWorld stage) {
        this.stage = stage;
    }

    public static Enemies of(RunningWorld stage) {
        return stage.system(KEY);
    }

    public int count() {
        return inPlay.size();
    }

    /** The oldest that has phases. */
    public @Nullable EnemyInstance boss() {
        return bosses.isEmpty() ? null : bosses.get(0);
    }

    /** Whether the timeline waits for any. */
    boolean isAnyAwaited() {
        return awaited > 0;
    }

    /** A mark that no phase has had yet. */
    int nextOrigin() {
        return ++origins;
    }

    void add(EnemyInstance enemy) {
        inPlay.add(firstYounger(inPlay, enemy), enemy);
        if (enemy.phaseCount() > 0) {
            bosses.add(firstYounger(bosses, enemy), enemy);
        }
        if (enemy.touchesPlayer()) {
            touching.add(enemy);
        }
        awaited += enemy.isAwaited() ? 1 : 0;
    }

    void remove(EnemyInstance enemy) {
        inPlay.remove(firstYounger(inPlay, enemy) - 1);
        if (enemy.phaseCount() > 0) {
            bosses.remove(firstYounger(bosses, enemy) - 1);
        }
        if (enemy.touchesPlayer()) {
            touching.remove(enemy);
        }
        awaited -= enemy.isAwaited() ? 1 : 0;
    }

    private static int firstYounger(List<EnemyInstance> list, EnemyInstance enemy) {
        int low = 0;
        for (int high = list.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (list.get(middle).handle() <= enemy.handle()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Shows the game each enemy. Meanwhile the world counts as running a script. */
    public void show(Consumer<Enemy> visitor) {
        int mark = stage.guard.enter();
        try {
            visit(inPlay, visitor, (game, enemy) -> game.accept(enemy.view()));
        } finally {
            stage.guard.leave(mark);
        }
    }

    public void forEach(Consumer<EnemyInstance> visitor) {
        visit(inPlay, visitor, Consumer::accept);
    }

    /** The visitor may remove any, and those that it spawns are left out. */
    private static <T> void visit(List<EnemyInstance> list, T context, BiConsumer<T, EnemyInstance> visitor) {
        long youngest = list.isEmpty() ? 0 : list.get(list.size() - 1).handle();
        for (int i = 0; i < list.size() && list.get(i).handle() <= youngest; ) {
            EnemyInstance enemy = list.get(i);
            visitor.accept(context, enemy);
            i = i < list.size() && list.get(i) == enemy ? i + 1 : firstYounger(list, enemy);
        }
    }

    @Override
    public void afterHits() {
        if (!inPlay.isEmpty()) {
            touchPlayer();
        }
        visit(bosses, this, (all, boss) -> boss.phases().countDown());
    }

    private void touchPlayer() {
        Player player = stage.player;
        float reach = player.radius()
                + Math.abs(player.x() - player.lastX())
                + Math.abs(player.y() - player.lastY())
                + PADDING;
        List<Target> near = stage.targets.near(
                TargetLayers.ENEMIES, player.x() - reach, player.y() - reach, player.x() + reach, player.y() + reach);
        nearPlayer.clear();
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i) instanceof Hitbox hitbox
                    && hitbox.unit instanceof EnemyInstance enemy
                    && !enemy.touchesPlayer()) {
                nearPlayer.add(enemy);
            }
        }
        while (!touching.isEmpty()) {
            nearPlayer.add(touching.remove(touching.size() - 1));
        }
        nearPlayer.sort(BY_AGE);
        for (int i = 0; i < nearPlayer.size(); i++) {
            if (nearPlayer.get(i).touchPlayer()) {
                touching.add(nearPlayer.get(i));
            }
        }
    }

    @Override
    public boolean isIdle() {
        return origins == 0;
    }

    @Override
    public void clear() {
        inPlay.clear();
        bosses.clear();
        touching.clear();
        awaited = 0;
        origins = 0;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        origins = archive.of(origins);
    }
}
