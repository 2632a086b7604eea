package dev.kiln.runtime.internal.effect;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.runtime.sound.Music;
import org.jspecify.annotations.Nullable;

/**
 * The music that a world has asked for, which is part of its snapshots. The {@link Audio} is told only of changes, so a
 * world that is restored in the middle of a track does not interrupt it.
 */
public final class Soundtrack implements Subsystem {
    public static final Key<Soundtrack> KEY =
            new Key<>(SubsystemOrder.SOUNDTRACK, Soundtrack.class, stage -> new Soundtrack());

    private @Nullable Music track;
    private boolean paused;
    /** The ticks for which the track has played: where it starts for an audio that is not playing it already. */
    private int played;

    private Audio audio = Audio.SILENT;
    /** What the audio was last told, which lags behind the world while that is being reset or restored. */
    private @Nullable Music toldTrack;

    private boolean toldPaused;

    private Soundtrack() {}

    /** A track that loops is left to go on if it is playing already. */
    public static void playMusic(RunningWorld stage, Music music, float fade) {
        Soundtrack soundtrack = stage.system(KEY);
        if (!music.equals(soundtrack.track) || !music.loops()) {
            // The audio may have this very track from another world, and would go on with it.
            soundtrack.audio.stopMusic(seconds(fade));
            soundtrack.toldTrack = null;
            soundtrack.track = music;
            soundtrack.played = 0;
        }
        soundtrack.paused = false;
        soundtrack.tell(seconds(fade));
    }

    public static void stopMusic(RunningWorld stage, float fade) {
        Soundtrack soundtrack = stage.system(KEY);
        soundtrack.clear();
        soundtrack.tell(seconds(fade));
    }

    public static void pauseMusic(RunningWorld stage) {
        stage.system(KEY).setPaused(true);
    }

    public static void resumeMusic(RunningWorld stage) {
        stage.system(KEY).setPaused(false);
    }

    /** Tells the audio of what a reset or a restore has changed. Clearing cannot, since a restore starts by clearing. */
    public void settle() {
        tell(0);
    }

    /** The audio that it leaves is only paused, so that the track goes on unbroken if the world comes back to it. */
    void setAudio(Audio next) {
        if (toldTrack != null && !toldPaused) {
            audio.pauseMusic();
        }
        audio = next;
        toldTrack = null;
        tell(0);
    }

    private void setPaused(boolean wanted) {
        paused = wanted && track != null;
        tell(0);
    }

    private void tell(float fade) {
        if (track == null) {
            if (toldTrack != null) {
                audio.stopMusic(fade);
            }
        } else if (paused) {
            if (toldTrack != null && !toldPaused) {
                audio.pauseMusic();
            }
        } else if (!track.equals(toldTrack) || toldPaused) {
            audio.playMusic(track, (double) played / Ticks.PER_SECOND, fade);
        }
        toldTrack = track;
        toldPaused = paused;
    }

    private static float seconds(float fade) {
        return fade > 0 ? fade : 0;
    }

    @Override
    public void beforePatterns() {
        if (track != null && !paused) {
            played++;
        }
    }

    @Override
    public boolean isIdle() {
        return track == null;
    }

    @Override
    public void clear() {
        track = null;
        paused = false;
        played = 0;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        track = archive.required(track);
        paused = archive.of(paused);
        played = archive.of(played);
    }
}
