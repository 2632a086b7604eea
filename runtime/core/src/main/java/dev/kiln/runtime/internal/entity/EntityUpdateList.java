package dev.kiln.runtime.internal.entity;

import java.util.ArrayList;
import java.util.List;

/**
 * The entities that have something to do in a tick, oldest first: those in play, and the dead whose actions are still under way.
 * It may also hold a few that have lately died. The rest of the dead cost a tick nothing.
 */
public final class EntityUpdateList<T extends EntityUpdateList.Member> {
    /** Something that takes turns. */
    public abstract static class Member {
        /** Whether it is in the order. */
        boolean takesTurns;

        /** Older ones have smaller ones. */
        public abstract long handle();

        protected abstract void takeTurn();

        /** Whether a turn would do nothing. */
        abstract boolean isIdle();
    }

    private final List<T> entities = new ArrayList<>();

    /** The place of the one whose turn it is, or -1. */
    private int turn = -1;

    EntityUpdateList() {}

    public int size() {
        return entities.size();
    }

    public T get(int index) {
        return entities.get(index);
    }

    /** It does nothing to one that is there already. */
    public void add(T unit) {
        if (unit.takesTurns) {
            return;
        }
        unit.takesTurns = true;
        int place = entities.size();
        while (place > 0 && entities.get(place - 1).handle() > unit.handle()) {
            place--;
        }
        entities.add(place, unit);
        turn += place <= turn ? 1 : 0;
    }

    /** Gives a turn to each up to a handle. */
    void takeTurns(long youngest) {
        for (turn = 0; turn < entities.size() && entities.get(turn).handle() <= youngest; turn++) {
            entities.get(turn).takeTurn();
        }
        turn = -1;
    }

    void dropIdle() {
        InPlaceListFilter.retain(entities, unit -> {
            unit.takesTurns = !unit.isIdle();
            return unit.takesTurns;
        });
    }

    void clear() {
        while (!entities.isEmpty()) {
            entities.remove(entities.size() - 1).takesTurns = false;
        }
        turn = -1;
    }
}
