package dev.kiln.runtime.internal.state;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class HandleListTest {
    @Test
    void removingSomeKeepsTheOrderOfTheRestAndIgnoresStrangers() {
        HandleList list = listOf(1, 3, 4, 7, 8, 9);

        list.removeAll(listOf(1, 2, 4, 7, 9, 12));

        assertEquals(
                List.of(3L, 8L),
                IntStream.range(0, list.size()).mapToObj(list::get).toList());
    }

    private static HandleList listOf(long... handles) {
        HandleList list = new HandleList();
        LongStream.of(handles).forEach(list::add);
        return list;
    }
}
