package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The keys that are down, and the events that wait for the next frame. */
public final class Keyboard {
    /** What happened to a key. {@code HOLD} is for one that went down while the game was not listening. */
    public enum Event {
        PRESS,
        RELEASE,
        HOLD
    }

    private static final Key[] KEYS = Key.values();

    private final HeldKeyEffects heldKeys;

    /** Runs the top state's commands for a key that is down. */
    private final BiConsumer<Key, Event> commands;

    /** Runs after each key's commands, so that the next key meets whichever state they entered. */
    private final Runnable afterCommands;

    private final List<Key> waitingKeys = new ArrayList<>();
    private final List<Event> waitingEvents = new ArrayList<>();

    /** In the order that they were pressed. */
    private final List<Key> down = new ArrayList<>();

    Keyboard(HeldKeyEffects heldKeys, BiConsumer<Key, Event> commands, Runnable afterCommands) {
        this.heldKeys = heldKeys;
        this.commands = commands;
        this.afterCommands = afterCommands;
    }

    /** Queues an event, unless it would change nothing. */
    public void send(Key key, Event event) {
        int latest = waitingKeys.lastIndexOf(key);
        boolean isDown = latest < 0 ? down.contains(key) : waitingEvents.get(latest) != Event.RELEASE;
        if (isDown == (event == Event.RELEASE)) {
            waitingKeys.add(key);
            waitingEvents.add(event);
        }
    }

    /** Queues the events of a tick, and then whatever more it takes to have the same keys down. */
    public void follow(Input input) {
        for (int i = 0; i < input.eventCount(); i++) {
            send(input.eventKey(i), input.isPress(i) ? Event.PRESS : Event.RELEASE);
        }
        for (Key key : KEYS) {
            if (!input.wasPressed(key)) {
                send(key, input.isDown(key) ? Event.HOLD : Event.RELEASE);
            }
        }
    }

    void deliver() {
        for (int i = 0; i < waitingKeys.size(); i++) {
            Key key = waitingKeys.get(i);
            if (waitingEvents.get(i) == Event.RELEASE) {
                down.remove(key);
                heldKeys.release(key);
            } else {
                down.add(key);
                run(key, waitingEvents.get(i));
                afterCommands.run();
            }
        }
        waitingKeys.clear();
        waitingEvents.clear();
    }

    /** Ends every held effect, and starts those that the top state gives to the keys that are still down. */
    void resumeHeldKeys() {
        heldKeys.releaseAll();
        for (int i = 0; i < down.size(); i++) {
            run(down.get(i), Event.HOLD);
        }
    }

    void clear() {
        down.clear();
        waitingKeys.clear();
        waitingEvents.clear();
    }

    void archive(SnapshotArchive archive) {
        archive(down, archive);
        archive(waitingKeys, archive);
        archive(waitingEvents, archive);
    }

    private void run(Key key, Event event) {
        heldKeys.key = key;
        commands.accept(key, event);
        heldKeys.key = null;
    }

    private static <T> void archive(List<T> list, SnapshotArchive archive) {
        List<T> before = List.copyOf(list);
        list.clear();
        for (int i = 0, count = archive.of(before.size()); i < count; i++) {
            list.add(archive.required(archive.isLoading() ? null : before.get(i)));
        }
    }
}
