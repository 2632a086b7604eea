package dev.kiln.cli.preview;

import dev.kiln.cli.scene.Placement;
import dev.kiln.cli.scene.Previewable;
import dev.kiln.cli.scene.Scene;
import dev.kiln.cli.scene.SceneReplays;
import dev.kiln.cli.scene.Setup;
import dev.kiln.cli.scene.WayScene;
import dev.kiln.compiler.Compiler;
import dev.kiln.compiler.model.definition.Model;
import dev.kiln.runtime.World;
import dev.kiln.runtime.dodge.Waypoints;
import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.event.Fault;
import dev.kiln.runtime.event.WorldListener;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.TextTemplates;
import dev.kiln.runtime.play.Game;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.Key;
import dev.kiln.runtime.replay.Replay;
import dev.kiln.runtime.replay.ReplayLabel;
import dev.kiln.runtime.sound.Audio;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The preview, as a game for a window or a test to play. A build with errors leaves the last good one running. */
public final class Preview implements Game, AutoCloseable {
    private static final String KEYS =
            "Tab list  Space pause  Left/Right wind  Up/Down speed  R restart  H hitboxes  M mute";
    private static final String STAGE_KEYS =
            "Z fire  X bomb  Shift focus  PgUp/PgDn seek  B/N phase  -/= difficulty  Ctrl+Tab list";
    private static final String PICKER_KEYS = "Up/Down choose  Enter show  Esc close";
    /** The time that a new version gets to catch up with the old. A running one that needs more starts afresh. */
    private static final Duration CATCH_UP_RUNNING = Duration.ofMillis(50);

    private static final Duration CATCH_UP_PAUSED = Duration.ofSeconds(2);

    private final Function<Model, Setup> setups;
    private final BiFunction<Previewable, Setup, World> worlds;
    private final @Nullable PreviewSelection first;
    private final Audio audio;
    private final PrintWriter console;
    private final Reloader reloader;
    private final Picker picker;
    private final Notices notices;
    private final PlaybackControls transport = new PlaybackControls();
    private final InputSampler prompter = new InputSampler();
    private final Viewport viewport = new Viewport();
    private final Overlay overlay = new Overlay();
    /** The build that is playing, and its run. */
    private @Nullable Build shown;

    private @Nullable Recording take;
    private @Nullable Waypoints way;
    private boolean muted;

    /**
     * Starts compiling.
     *
     * @param first what to show, or null to open the list
     * @param placements the units to place beside a pattern or a bullet
     * @param setups says how a definition begins, until the user changes that
     * @param worlds makes an empty world for a definition
     * @param console where diagnostics and logs are printed
     */
    public Preview(
            Compiler compiler,
            @Nullable PreviewSelection first,
            List<Placement> placements,
            Function<Model, Setup> setups,
            BiFunction<Previewable, Setup, World> worlds,
            Audio audio,
            PrintWriter console) {
        this.first = first;
        this.audio = audio;
        this.setups = setups;
        this.worlds = worlds;
        this.console = console;
        reloader = new Reloader(compiler, placements);
        picker = new Picker(reloader);
        notices = new Notices(console);
        if (first == null) {
            picker.open();
        } else {
            reloader.choose(first);
        }
    }

    /** Has the player follow a way through what is shown first, in place of the user. */
    public void follow(Waypoints found) {
        way = found;
    }

    /** Makes a run pause at its end, so that it is still there to be {@linkplain #replay kept}. */
    public void stopLooping() {
        transport.stopLooping();
    }

    /**
     * The run that is on screen, up to the tick that it stands at, if there is one. It is played again in a new world, so what
     * was wound back over is left out.
     *
     * @param contentHashes gives the hash of the content of an id
     */
    public Optional<Replay> replay(ToLongFunction<String> contentHashes) {
        if (take == null || shown == null) {
            return Optional.empty();
        }
        Previewable act = Objects.requireNonNull(shown.act());
        Setup setup = take.setup();
        World world = newWorld(shown, setup, new WorldListener() {
            @Override
            public void fault(Fault fault) {}

            @Override
            public void log(String message) {}
        });
        SceneReplays.Opening opening = new SceneReplays.Opening(
                setup.at(),
                setup.player(),
                shown.units().stream().map(Build.Placed::placement).toList());
        ReplayLabel label = SceneReplays.label(act, contentHashes.applyAsLong(act.id()), opening);
        return Optional.of(SceneReplays.record(label, Scene.start(act, world, opening.setup()), take.cuesSoFar()));
    }

    @Override
    public void tick(Input input) {
        Build build = reloader.takeBuild();
        if (build != null) {
            adopt(build);
        }
        boolean control = wasHeld(input, Key.LEFT_CONTROL) || wasHeld(input, Key.RIGHT_CONTROL);
        boolean forScene =
                !picker.isOpen() && !control && take != null && take.scene().takesKeyboard();
        prompter.listen(input, forScene ? InputSampler.KEYS : picker.isOpen() ? Set.of() : InputSampler.BUTTONS);
        if (picker.isOpen()) {
            picker.obey(input, overlay);
        } else if (!forScene) {
            obey(input);
        }
        if (take != null
                && shown != null
                && !picker.isOpen()
                && !(forScene && take.scene().isWholeGame())) {
            Build playing = shown;
            SetupKeys.read(input, take.setup(), take.scene())
                    .ifPresent(setup -> begin(playing, setup).restart());
        }
        if (take != null) {
            viewport.point(input, prompter);
            take.sound(muted || transport.isPaused() ? Audio.SILENT : audio);
            transport.beat(take, prompter);
        }
    }

    @Override
    public void draw(Screen screen, float alpha) {
        overlay.begin(screen);
        if (take != null) {
            viewport.draw(take, transport.alpha(alpha), new InsetScreen(screen, overlay.openShare()));
        }
        if (picker.isOpen()) {
            picker.draw(overlay);
        }
        notices.draw(overlay);
        overlay.topBar(title(), status());
        String keys = take == null || !take.scene().takesKeyboard()
                ? KEYS
                : take.scene().isWholeGame() ? "Ctrl + " + KEYS : STAGE_KEYS;
        overlay.bottomBar(picker.isOpen() ? PICKER_KEYS : keys, (transport.status() + "  " + notices.status()).strip());
        overlay.end(screen);
    }

    /** The controls keep their pace whatever the content's time scale, which the playback applies itself. */
    @Override
    public double ticksPerSecond() {
        return Ticks.PER_SECOND;
    }

    @Override
    public void close() {
        reloader.close();
    }

    /** The run that is on screen, if any. */
    @Nullable
    Recording take() {
        return take;
    }

    /** A quick chord may be over by the tick that hears of it. */
    private static boolean wasHeld(Input input, Key key) {
        return input.isDown(key) || input.wasReleased(key);
    }

    private void obey(Input input) {
        if (input.wasPressed(Key.TAB)) {
            picker.open();
        }
        if (input.wasPressed(Key.H)) {
            viewport.toggleHitboxes();
        }
        muted ^= input.wasPressed(Key.M);
        if (input.wasPressed(Key.W)) {
            notices.toggleWarnings();
        }
        if (take != null) {
            transport.obey(input, take, prompter);
        }
    }

    private void adopt(Build build) {
        notices.built(build);
        if (take != null) {
            take.sound(Audio.SILENT);
        }
        Recording earlier = shown != null
                        && shown.act() != null
                        && build.subject().is(shown.act().model().ref())
                ? take
                : null;
        Previewable act = build.act();
        if (act == null) {
            take = earlier;
            shown = earlier == null ? null : shown;
            return;
        }
        Recording fresh = begin(build, earlier == null ? setups.apply(act.model()) : earlier.setup());
        if (earlier == null
                || (!fresh.catchUpWith(earlier, transport.isPaused() ? CATCH_UP_PAUSED : CATCH_UP_RUNNING)
                        && !transport.isPaused())) {
            fresh.restart();
        }
    }

    /** Puts a good build on screen, in a new world. */
    private Recording begin(Build build, Setup setup) {
        if (take != null) {
            take.sound(Audio.SILENT);
        }
        Previewable act = Objects.requireNonNull(build.act());
        World world = newWorld(build, setup, new Listener());
        boolean followsWay = way != null && build.subject().equals(first);
        Scene scene = followsWay
                ? new WayScene(act, world, setup, Objects.requireNonNull(way))
                : Scene.start(act, world, setup);
        shown = build;
        take = new Recording(scene, world, setup);
        return take;
    }

    private World newWorld(Build build, Setup setup, WorldListener listener) {
        Previewable act = Objects.requireNonNull(build.act());
        World world = worlds.apply(act, setup);
        world.setListener(listener);
        if (Scene.takesUnits(act)) {
            for (Build.Placed unit : build.units()) {
                if (!unit.placement().spawn(unit.kind(), world)) {
                    notices.fault(new Fault(act.id(), unit.placement().misfit()));
                }
            }
        }
        return world;
    }

    private String title() {
        PreviewSelection chosen = reloader.chosen();
        float difficulty =
                take == null ? Setup.USUAL.difficulty() : take.setup().difficulty();
        return chosen == null
                ? ""
                : chosen.id()
                        + (difficulty == Setup.USUAL.difficulty() ? "" : " at " + TextTemplates.format(difficulty));
    }

    private String status() {
        if (take == null || shown == null) {
            return reloader.chosen() != null && notices.status().isEmpty() ? "compiling..." : "";
        }
        return String.format(
                Locale.ROOT,
                "%s  tick %,d in %.3f ms  built in %d ms",
                take.scene().status(),
                take.world().ticks(),
                take.tickNanos() / 1e6,
                shown.took().toMillis());
    }

    private final class Listener implements WorldListener {
        @Override
        public void fault(Fault fault) {
            notices.fault(fault);
        }

        @Override
        public void log(String message) {
            if (take == null || !take.isReplaying()) {
                console.println(message);
            }
        }
    }
}
