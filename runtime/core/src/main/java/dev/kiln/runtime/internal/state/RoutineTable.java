package dev.kiln.runtime.internal.state;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Numbers the routines that a world has run, so that a frame can name its routine with an int. A reference in each of many
 * frames would keep the garbage collector's write barrier busy. The numbers are no part of the world's state.
 */
final class RoutineTable {
    private final IdentityHashMap<Routine<?>, Integer> numbers = new IdentityHashMap<>();
    private final List<Routine<?>> routines = new ArrayList<>();

    int numberOf(Routine<?> routine) {
        Integer number = numbers.get(routine);
        if (number == null) {
            number = routines.size();
            numbers.put(routine, number);
            routines.add(routine);
        }
        return number;
    }

    Routine<?> get(int number) {
        return routines.get(number);
    }
}
