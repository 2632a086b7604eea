package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.script.ScriptStage;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.Archive;
import dev.kiln.runtime.shooter.Enemy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The enemies that are in play. Their state is the entities' own, and they join this list again as they are loaded. */
public final class Enemies implements Subsystem {
    private static final Key<Enemies> KEY = new Key<>(SubsystemOrder.ENEMIES, Enemies.class, Enemies::new);

    private final ScriptStage stage;

    /** Oldest first. */
    private final List<EnemyInstance> inPlay = new ArrayList<>(), bosses = new ArrayList<>();

    private int awaited, origins;

    private Enemies(ScriptStage stage) {
        this.stage = stage;
    }

    public static Enemies of(ScriptStage stage) {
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
        awaited += enemy.isAwaited() ? 1 : 0;
    }

    void remove(EnemyInstance enemy) {
        inPlay.remove(firstYounger(inPlay, enemy) - 1);
        bosses.remove(enemy);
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
            visit(visitor, (game, enemy) -> game.accept(enemy.view()));
        } finally {
            stage.guard.leave(mark);
        }
    }

    public void forEach(Consumer<EnemyInstance> visitor) {
        visit(visitor, Consumer::accept);
    }

    /** The visitor may remove any, and those that it spawns are left out. */
    private <T> void visit(T context, BiConsumer<T, EnemyInstance> visitor) {
        long youngest = inPlay.isEmpty() ? 0 : inPlay.get(inPlay.size() - 1).handle();
        for (int i = 0; i < inPlay.size() && inPlay.get(i).handle() <= youngest; ) {
            EnemyInstance enemy = inPlay.get(i);
            visitor.accept(context, enemy);
            i = i < inPlay.size() && inPlay.get(i) == enemy ? i + 1 : firstYounger(inPlay, enemy);
        }
    }

    @Override
    public void afterHits() {
        forEach(EnemyInstance::afterHits);
    }

    @Override
    public boolean isIdle() {
        return origins == 0;
    }

    @Override
    public void clear() {
        inPlay.clear();
        bosses.clear();
        awaited = 0;
        origins = 0;
    }

    @Override
    public void archive(Archive archive) {
        origins = archive.of(origins);
    }
}
