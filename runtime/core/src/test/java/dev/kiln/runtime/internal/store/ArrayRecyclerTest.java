package dev.kiln.runtime.internal.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArrayRecyclerTest {
    private static final int LARGEST = ArrayRecycler.SIZES - 1;

    @Test
    void itKeepsWhatALargeWorldGivesBackUntilItIsTrimmed() {
        ArrayRecycler stock = new ArrayRecycler();
        List<Object> arrays =
                Stream.generate(() -> stock.take(false, LARGEST)).limit(2048).toList();
        arrays.forEach(array -> stock.giveBack(array, LARGEST));
        assertEquals(32 << 20, stock.bytesFree());

        stock.trim();

        assertEquals(24 << 20, stock.bytesFree());
        assertSame(arrays.get(1535), stock.take(false, LARGEST));
    }
}
