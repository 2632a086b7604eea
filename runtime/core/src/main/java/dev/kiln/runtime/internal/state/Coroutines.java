package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Ticks;

/**
 * Keeps and resumes the scripts that wait. A script is a block that holds its due time and the top of its stack of frames.
 * An owner knows its scripts as a list, by the address of the first, or 0.
 */
public final class Coroutines {
    /** Only the first of a list has a {@code LAST}, and only if there are others. */
    private static final int NEXT = 0, LAST = 1, TOP = 2, DUE_AGE = 3, DUE = 4, DEPTH = 6, SCRIPT_WORDS = 7;

    /** The header that comes before a frame's variables. */
    private static final int CALLER = -3, ROUTINE = -2, POINT = -1, HEADER = 3;

    private static final int MAX_DEPTH = 100_000;

    private final ScriptGuard guard;
    private final BulletCursorStackDepth cursors;
    private final WordHeap heap;
    private final RoutineTable routines = new RoutineTable();

    public Coroutines(WordHeap heap, ScriptGuard guard, BulletCursorStackDepth cursors) {
        this.heap = heap;
        this.guard = guard;
        this.cursors = cursors;
    }

    /** Makes a script that is due at an age of its owner's. Its parameters go in its {@link #frame}. */
    public int create(Routine<?> routine, int age) {
        int script = heap.allocate(SCRIPT_WORDS);
        setDue(script, age);
        call(script, routine);
        return script;
    }

    /** Puts a script, or a whole list, at the end of a list, and returns the list. */
    public int append(int list, int script) {
        if (list == 0 || script == 0) {
            return list == 0 ? script : list;
        }
        heap.setInt(last(list) + NEXT, script);
        heap.setInt(list + LAST, last(script));
        return list;
    }

    private int last(int list) {
        return heap.getInt(list + LAST) == 0 ? list : heap.getInt(list + LAST);
    }

    /** What a list counts for in the budget of memory. */
    public long bytesOf(int list) {
        long bytes = 0;
        for (int script = list; script != 0; script = next(script)) {
            bytes += heap.bytesOf(script);
            for (int frame = frame(script); frame != 0; frame = heap.getInt(frame + CALLER)) {
                bytes += heap.bytesOf(frame - HEADER);
            }
        }
        return bytes;
    }

    /** The address of the variables of the routine that a script is in. */
    public int frame(int script) {
        return heap.getInt(script + TOP);
    }

    /** Enters a routine, and returns its frame for the caller to put parameters in. */
    public int call(int script, Routine<?> routine) {
        if (heap.getInt(script + DEPTH) >= MAX_DEPTH) {
            throw guard.fault(routine.site, "a script's calls went 100,000 deep, so it was stopped");
        }
        int frame = heap.allocate(HEADER + routine.words) + HEADER;
        heap.setInt(frame + CALLER, frame(script));
        heap.setInt(frame + ROUTINE, routines.numberOf(routine));
        heap.setInt(script + TOP, frame);
        heap.setInt(script + DEPTH, heap.getInt(script + DEPTH) + 1);
        return frame;
    }

    /** Like {@link #call}, but in place of the running routine, whose variables must not be read again. */
    public int tailCall(int script, Routine<?> routine) {
        pop(script);
        return call(script, routine);
    }

    /** Adds to a script's due time, so that fractions of a tick carry over. */
    public void waitSeconds(int script, float seconds) {
        double due = heap.getDouble(script + DUE) + (seconds > 0 ? seconds : 0);
        heap.setDouble(script + DUE, due);
        heap.setInt(script + DUE_AGE, Ticks.of(due));
    }

    /** Makes a script due some ticks from now. */
    public void waitTicks(int script, CoroutineOwner owner, int ticks) {
        if (ticks > 0) {
            setDue(script, (int) Math.min(Ticks.NEVER, (long) owner.age() + ticks));
        }
    }

    /** Notes at an address that a state is entered; or, if it already was in this tick, waits a tick and returns false. */
    public boolean enters(int script, CoroutineOwner owner, int address) {
        boolean first = heap.getInt(address) != owner.age() + 1;
        heap.setInt(address, owner.age() + 1);
        waitTicks(script, owner, first ? 0 : 1);
        return first;
    }

    /** Runs the due scripts of a list, in order. Those that end stay on it until it is {@linkplain #prune pruned}. */
    @OutOfLine
    public void resume(int list, CoroutineOwner owner) {
        for (int script = list; script != 0; script = next(script)) {
            if (isDue(script, owner)) {
                run(script, owner);
            }
        }
    }

    /** Frees the scripts of a list that have ended, and returns the list. */
    @OutOfLine
    public int prune(int list) {
        int first = 0, last = 0;
        for (int script = list, next; script != 0; script = next) {
            next = next(script);
            if (frame(script) != 0) {
                first = first == 0 ? script : first;
                last = script;
            } else {
                heap.free(script);
                if (last != 0) {
                    heap.setInt(last + NEXT, next);
                }
            }
        }
        if (first != 0) {
            heap.setInt(first + LAST, last);
        }
        return first;
    }

    /** The least age at which a script of a list is due. */
    public int dueAge(int list) {
        int age = Ticks.NEVER;
        for (int script = list; script != 0; script = next(script)) {
            age = Math.min(age, heap.getInt(script + DUE_AGE));
        }
        return age;
    }

    /** Frees a whole list. Not for while one of its scripts is running. */
    public void free(int list) {
        for (int script = list; script != 0; script = next(script)) {
            unwind(script);
        }
        prune(list);
    }

    /** Passes a list through an archive, without its addresses, and returns it: a new one when loading. */
    public int archive(SnapshotArchive archive, int list) {
        int loaded = 0;
        for (int script = list; archive.of(script != 0); script = archive.isLoading() ? 0 : next(script)) {
            int at = archive.isLoading() ? heap.allocate(SCRIPT_WORDS) : script;
            heap.archiveWords(archive, at + DUE_AGE, SCRIPT_WORDS - DUE_AGE);
            for (int depth = heap.getInt(at + DEPTH), link = at + TOP; depth > 0; depth--) {
                int size = archive.of(archive.isLoading() ? 0 : heap.size(heap.getInt(link) - HEADER));
                int frame = archive.isLoading() ? heap.allocate(size) + HEADER : heap.getInt(link);
                heap.setInt(link, frame);
                Routine<?> routine = archive.required(archive.isLoading() ? null : routineOf(frame));
                heap.setInt(frame + ROUTINE, routines.numberOf(routine));
                heap.archiveWords(archive, frame + POINT, size - HEADER + 1);
                link = frame + CALLER;
            }
            loaded = archive.isLoading() ? append(loaded, at) : list;
        }
        return loaded;
    }

    @SuppressWarnings("unchecked") // The compiler starts a routine only on an owner of its own type.
    private void run(int script, CoroutineOwner owner) {
        if (guard.refuses(owner)) {
            unwind(script);
            return;
        }
        int mark = guard.resume(owner);
        try {
            do {
                int frame = frame(script);
                int depth = heap.getInt(script + DEPTH);
                Routine<CoroutineOwner> routine = (Routine<CoroutineOwner>) routineOf(frame);
                guard.step(routine.site);
                int point = routine.run(owner, script, frame, heap.getInt(frame + POINT));
                cursors.count = mark;
                if (point == Routine.RETURN) {
                    pop(script);
                } else {
                    // After a tail call the point is 0, and belongs to the frame that took this one's place.
                    heap.setInt((heap.getInt(script + DEPTH) == depth ? frame(script) : frame) + POINT, point);
                }
            } while (isDue(script, owner));
        } catch (ScriptFault fault) {
            guard.stopped(fault);
            unwind(script);
        } finally {
            guard.leave(mark);
        }
    }

    private boolean isDue(int script, CoroutineOwner owner) {
        return owner.age() >= heap.getInt(script + DUE_AGE) && frame(script) != 0 && !owner.isFinished();
    }

    private Routine<?> routineOf(int frame) {
        return routines.get(heap.getInt(frame + ROUTINE));
    }

    private int next(int script) {
        return heap.getInt(script + NEXT);
    }

    private void setDue(int script, int age) {
        heap.setInt(script + DUE_AGE, age);
        heap.setDouble(script + DUE, age / (double) Ticks.PER_SECOND);
    }

    private void unwind(int script) {
        while (frame(script) != 0) {
            pop(script);
        }
    }

    private void pop(int script) {
        int frame = frame(script);
        heap.setInt(script + TOP, heap.getInt(frame + CALLER));
        heap.setInt(script + DEPTH, heap.getInt(script + DEPTH) - 1);
        heap.free(frame - HEADER);
    }
}
