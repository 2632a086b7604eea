package dev.kiln.runtime.internal.replay;

import dev.kiln.runtime.play.InputState;
import dev.kiln.runtime.play.Key;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Reads what an {@link InputWriter} wrote. Bytes that are cut short give a {@link java.nio.BufferUnderflowException}, and
 * other wrong ones an {@link IllegalArgumentException}.
 */
public final class InputReader {
    private static final int MOST_EVENTS = 1 << 16;

    private final ByteBuffer in;
    private final List<Key> keys;
    private InputState last;

    public InputReader(byte[] bytes, List<Key> keys) {
        this(ByteBuffer.wrap(bytes), keys, InputWriter.AT_REST);
    }

    private InputReader(ByteBuffer in, List<Key> keys, InputState last) {
        this.in = in;
        this.keys = keys;
        this.last = last;
    }

    /** Another reader, at the same tick. */
    public InputReader copy() {
        return new InputReader(in.duplicate(), keys, last);
    }

    public boolean hasNext() {
        return in.hasRemaining();
    }

    public InputState next() {
        int parts = in.get();
        if (parts < 0) {
            throw new IllegalArgumentException("a tick's input has a part that is unknown");
        }
        last = new InputState(
                (parts & InputWriter.HELD) == 0 ? last.held() : held(),
                (parts & InputWriter.EVENTS) == 0 ? List.of() : events(),
                (parts & InputWriter.TYPED) == 0 ? "" : LengthPrefixedBlocks.readText(in),
                (parts & InputWriter.POINTER) == 0
                        ? last.pointer()
                        : new InputState.Pointer(number(), number(), number(), number()),
                (parts & InputWriter.POINTER_MOVED) != 0,
                (parts & InputWriter.SCROLLED) == 0 ? 0 : number(),
                (parts & InputWriter.PADS) == 0
                        ? last.pads()
                        : new InputState.Pads(
                                in.getInt(),
                                number(),
                                List.of(number(), number(), number(), number(), number(), number())));
        return last;
    }

    private Set<Key> held() {
        Set<Key> held = EnumSet.noneOf(Key.class);
        for (int count = Byte.toUnsignedInt(in.get()); count > 0; count--) {
            held.add(key());
        }
        return held;
    }

    private List<InputState.Event> events() {
        int count = in.getInt();
        if (count < 0 || count > MOST_EVENTS) {
            throw new IllegalArgumentException("a tick has " + count + " presses and releases");
        }
        List<InputState.Event> events = new ArrayList<>();
        while (events.size() < count) {
            events.add(new InputState.Event(key(), in.get() != 0));
        }
        return events;
    }

    private Key key() {
        int number = Byte.toUnsignedInt(in.get());
        if (number >= keys.size()) {
            throw new IllegalArgumentException("it uses a key that it does not name");
        }
        return keys.get(number);
    }

    private float number() {
        float number = in.getFloat();
        if (!Float.isFinite(number)) {
            throw new IllegalArgumentException("its input holds " + number);
        }
        return number;
    }
}
