package dev.kiln.runtime.internal.entity;

import java.util.List;
import java.util.function.Predicate;

/** Filters lists in place. The JDK's {@code removeIf} allocates. */
final class InPlaceListFilter {
    private InPlaceListFilter() {}

    /** Keeps those that pass a test, in their order. */
    static <T> void retain(List<T> items, Predicate<T> test) {
        int kept = 0;
        for (int i = 0; i < items.size(); i++) {
            T item = items.get(i);
            if (test.test(item) && kept++ != i) {
                items.set(kept - 1, item);
            }
        }
        while (items.size() > kept) {
            items.remove(items.size() - 1);
        }
    }
}
