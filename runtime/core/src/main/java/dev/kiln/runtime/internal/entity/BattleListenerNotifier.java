package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.BattleListener;
import dev.kiln.runtime.combat.Part;
import dev.kiln.runtime.combat.Unit;
import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.Content;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.state.ScriptGuard;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls the game's listener. Meanwhile the world counts as running a script, and so refuses to tick, reset or restore. */
public final class BattleListenerNotifier {
    private final ScriptGuard guard;
    private @Nullable BattleListener listener;

    BattleListenerNotifier(ScriptGuard guard) {
        this.guard = guard;
    }

    public void setListener(BattleListener listener) {
        this.listener = Objects.requireNonNull(listener, "the listener is null");
    }

    /** Shows the game a unit under the same rules. */
    public void visit(Consumer<Unit> visitor, UnitViewProvider unit) {
        int mark = guard.enter();
        try {
            visitor.accept(unit.view());
        } finally {
            guard.leave(mark);
        }
    }

    void spawned(UnitViewProvider unit) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.spawned(unit.view());
            } finally {
                guard.leave(mark);
            }
        }
    }

    public void played(UnitViewProvider unit, Card card) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.played(unit.view(), ReloadableContent.constant(card));
            } finally {
                guard.leave(mark);
            }
        }
    }

    void damaged(
            UnitViewProvider victim,
            @Nullable UnitViewProvider attacker,
            float amount,
            boolean critical,
            @Nullable Content cause) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.damaged(victim.view(), attacker == null ? null : attacker.view(), amount, critical, cause);
            } finally {
                guard.leave(mark);
            }
        }
    }

    void partDamaged(Part part, float amount, float x, float y) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.partDamaged(part, amount, x, y);
            } finally {
                guard.leave(mark);
            }
        }
    }

    void partShielded(Part part, float x, float y) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.partShielded(part, x, y);
            } finally {
                guard.leave(mark);
            }
        }
    }

    void partDestroyed(Part part) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.partDestroyed(part);
            } finally {
                guard.leave(mark);
            }
        }
    }

    void pixelsDestroyed(Unit unit, int count, float x, float y) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.pixelsDestroyed(unit, count, x, y);
            } finally {
                guard.leave(mark);
            }
        }
    }

    void healed(UnitViewProvider unit, float amount) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.healed(unit.view(), amount);
            } finally {
                guard.leave(mark);
            }
        }
    }

    public void flinched(UnitViewProvider unit) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.flinched(unit.view());
            } finally {
                guard.leave(mark);
            }
        }
    }

    void died(UnitViewProvider unit) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.died(unit.view());
            } finally {
                guard.leave(mark);
            }
        }
    }

    public void clashed(float x, float y) {
        if (listener != null) {
            int mark = guard.enter();
            try {
                listener.clashed(x, y);
            } finally {
                guard.leave(mark);
            }
        }
    }
}
