package dev.kiln.runtime.internal.replay;

import dev.kiln.runtime.play.InputState;
import dev.kiln.runtime.play.Key;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Writes the input of tick after tick, each as a byte that says which parts have changed, and then those parts. */
public final class InputWriter {
    /** The parts, as bits of that byte, in the order in which they follow it. */
    static final int HELD = 1, EVENTS = 2, TYPED = 4, POINTER = 8, SCROLLED = 16, PADS = 32;

    /** A bit with no part after it. */
    static final int POINTER_MOVED = 64;

    /** What comes before the first tick. */
    static final InputState AT_REST = new InputState(
            Set.of(),
            List.of(),
            "",
            new InputState.Pointer(0, 0, 1, 1),
            false,
            0,
            new InputState.Pads(0, 0.2f, Collections.nCopies(6, 0f)));

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private final List<Key> keys = new ArrayList<>();
    private InputState last = AT_REST;

    /** The keys that have been used, in the order of their numbers. */
    public List<Key> keys() {
        return List.copyOf(keys);
    }

    public int size() {
        return bytes.size();
    }

    public byte[] bytes() {
        return bytes.toByteArray();
    }

    public void add(InputState state) {
        try {
            write(state);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        last = state;
    }

    private void write(InputState state) throws IOException {
        int parts = (state.held().equals(last.held()) ? 0 : HELD)
                | (state.events().isEmpty() ? 0 : EVENTS)
                | (state.typed().isEmpty() ? 0 : TYPED)
                | (state.pointer().equals(last.pointer()) ? 0 : POINTER)
                | (state.scrolled() == 0 ? 0 : SCROLLED)
                | (state.pads().equals(last.pads()) ? 0 : PADS)
                | (state.pointerMoved() ? POINTER_MOVED : 0);
        out.writeByte(parts);
        if ((parts & HELD) != 0) {
            out.writeByte(state.held().size());
            for (Key key : state.held()) {
                out.writeByte(number(key));
            }
        }
        if ((parts & EVENTS) != 0) {
            out.writeInt(state.events().size());
            for (InputState.Event event : state.events()) {
                out.writeByte(number(event.key()));
                out.writeBoolean(event.isPress());
            }
        }
        if ((parts & TYPED) != 0) {
            LengthPrefixedBlocks.writeText(out, state.typed());
        }
        if ((parts & POINTER) != 0) {
            InputState.Pointer pointer = state.pointer();
            writeFloats(List.of(pointer.x(), pointer.y(), pointer.screenWidth(), pointer.screenHeight()));
        }
        if ((parts & SCROLLED) != 0) {
            out.writeFloat(state.scrolled());
        }
        if ((parts & PADS) != 0) {
            out.writeInt(state.pads().count());
            out.writeFloat(state.pads().deadZone());
            writeFloats(state.pads().positions());
        }
    }

    private void writeFloats(List<Float> numbers) throws IOException {
        for (float number : numbers) {
            out.writeFloat(number);
        }
    }

    private int number(Key key) {
        if (!keys.contains(key)) {
            keys.add(key);
        }
        return keys.indexOf(key);
    }
}
