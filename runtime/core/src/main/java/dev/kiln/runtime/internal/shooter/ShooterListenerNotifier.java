package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.shooter.Enemy;
import dev.kiln.runtime.shooter.ShooterListener;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls the game's listener. Meanwhile the world counts as running a script, and so refuses to tick, reset or restore. */
public final class ShooterListenerNotifier {
    /** One of the listener's methods. It is given all that it needs, so that it captures nothing. */
    @FunctionalInterface
    interface Event<T> {
        void tell(ShooterListener listener, T subject);
    }

    private final ScriptGuard guard;
    private @Nullable ShooterListener listener;

    ShooterListenerNotifier(ScriptGuard guard) {
        this.guard = guard;
    }

    public void setListener(ShooterListener listener) {
        this.listener = Objects.requireNonNull(listener, "listener");
    }

    /** Makes the enemy's view only if there is a listener to be given it. */
    void sendAbout(Event<Enemy> event, EnemyInstance enemy) {
        if (listener != null) {
            send(event, enemy.view());
        }
    }

    <T> void send(Event<T> event, T subject) {
        if (listener == null) {
            return;
        }
        int mark = guard.enter();
        try {
            event.tell(listener, subject);
        } finally {
            guard.leave(mark);
        }
    }
}
