package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.state.FaultLog;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;

/** What a game has plugged into a world. It is no part of the world's state, so a snapshot or a reset leaves it alone. */
@CalledByGeneratedCode
public final class HostBindings {
    private final IdentityHashMap<HostType<?>, Object> games = new IdentityHashMap<>();
    private final float[] result = new float[4];
    private final FaultLog faults;
    private boolean optional;

    HostBindings(FaultLog faults) {
        this.faults = faults;
    }

    public <T> void set(HostType<T> host, T game) {
        games.put(host, Objects.requireNonNull(game));
    }

    /** Says whether a host may be left unset with no fault. */
    public void setOptional(boolean isOptional) {
        optional = isOptional;
    }

    /** The game's side of a host; or, if it has set none, one whose values are zero and whose methods do nothing. */
    public <T> T get(HostType<T> host) {
        Object game = games.get(host);
        if (game == null && !optional) {
            faults.report(host.site(), "a script used this host, but the game has not called `setHost` for it");
        }
        return game == null ? host.absent() : host.type().cast(game);
    }

    /** Zeros, for a host to write a vector, colour or rectangle into. They must be read before any other script runs. */
    public float[] result() {
        Arrays.fill(result, 0);
        return result;
    }
}
