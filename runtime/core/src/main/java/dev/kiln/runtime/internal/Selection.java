package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.store.HandleList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Some bullets, chosen at one moment and then visited in spawn order. One that despawns before its turn is passed over.
 * A world reuses its selections, so each must be closed.
 */
public final class Selection implements AutoCloseable {
    final HandleList handles = new HandleList();
    private final Stage stage;
    /** The selection to use while this one is open. */
    private @Nullable Selection inner;

    private boolean open;
    private int at;
    private int mark;

    Selection(Stage stage) {
        this.stage = stage;
    }

    /** An empty selection, for the caller to fill in spawn order. */
    static Selection open(Stage stage) {
        Selection free = stage.selection;
        while (free.open) {
            if (free.inner == null) {
                free.inner = new Selection(stage);
            }
            free = free.inner;
        }
        free.open = true;
        free.handles.clear();
        free.at = -1;
        free.mark = stage.bullets.mark();
        return free;
    }

    boolean isOpen() {
        return open;
    }

    /** Every live bullet. */
    public static Selection all(Stage stage) {
        Selection all = open(stage);
        stage.bullets.collect(all.handles);
        return all;
    }

    /** Goes on to the next bullet that is still live, and returns whether there is one. */
    public boolean next() {
        stage.bullets.release(mark);
        do {
            at++;
        } while (at < handles.size() && !stage.bullets.isLive(handles.get(at)));
        return at < handles.size();
    }

    /** The bullet whose turn it is. */
    public Bullet bullet() {
        return stage.bullets.at(handles.get(at));
    }

    /** Keeps the bullets that pass a test, and starts again from the first. */
    Selection keep(Predicate<Bullet> test) {
        int kept = 0;
        while (next()) {
            if (test.test(bullet())) {
                handles.set(kept++, handles.get(at));
            }
        }
        return restart(kept);
    }

    /** Keeps the first few handles, and starts again from the first. */
    Selection restart(int kept) {
        handles.truncate(kept);
        at = -1;
        return this;
    }

    @Override
    public void close() {
        stage.bullets.release(mark);
        open = false;
    }
}
