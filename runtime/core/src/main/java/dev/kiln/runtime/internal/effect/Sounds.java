package dev.kiln.runtime.internal.effect;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.script.Subsystem;
import dev.kiln.runtime.internal.script.SubsystemOrder;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.play.Key;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.runtime.sound.Sound;
import java.util.Arrays;

/**
 * Sends a world's sounds to its {@link Audio}. The loops that are running are part of the world, so that scripts see the
 * same numbers with sound on or off, and a restored world sounds as it did.
 */
public final class Sounds implements Subsystem {
    public static final Key<Sounds> KEY = new Key<>(SubsystemOrder.SOUNDS, Sounds.class, Sounds::new);

    private static final int MAX_LOOPS = 16;
    /** The work of starting a voice, in steps of a script. */
    private static final int PLAY_STEPS = 64;

    private static final float MAX_PITCH = 8;
    /** The pan at the arena's side. All the way to one ear is unpleasant. */
    private static final float WIDEST_PAN = 0.6f;
    /** How far from the player a sound carries, in diagonals of the arena. */
    private static final float RANGE = 2;

    private static final class Loop {
        /** What scripts know it by; 0 if this place is free. */
        int id;
        /** What the audio knows it by. */
        int voice;

        Sound sound = Sound.SILENCE;
        float volume;
        float pitch;
        float pan;
    }

    private final RunningWorld stage;
    private final Loop[] loops = new Loop[MAX_LOOPS];
    private Audio audio = Audio.SILENT;
    private int lastId;

    private Sounds(RunningWorld stage) {
        this.stage = stage;
        Arrays.setAll(loops, slot -> new Loop());
    }

    public static void playSfx(RunningWorld stage, Sound sound, float volume, float pitch) {
        stage.system(KEY).play(sound, volume, pitch, 0, Audio.VOICE_LIMIT);
    }

    public static void playSfxAt(
            RunningWorld stage, Sound sound, float x, float y, float volume, float pitch, float range) {
        stage.system(KEY).playAt(sound, x, y, volume, pitch, range, Audio.VOICE_LIMIT);
    }

    /** Returns the loop's number, or 0 if there are too many. */
    public static int startLoopingSfx(RunningWorld stage, Sound sound, float volume, float pitch) {
        return stage.system(KEY).start(sound, volume, pitch, 0);
    }

    public static int startLoopingSfxAt(
            RunningWorld stage, Sound sound, float x, float y, float volume, float pitch, float range) {
        Sounds sounds = stage.system(KEY);
        return sounds.start(sound, volume * sounds.nearness(x, y, range), pitch, sounds.pan(x));
    }

    public static void stopLoopingSfx(RunningWorld stage, int id) {
        Sounds sounds = stage.system(KEY);
        for (Loop loop : sounds.loops) {
            if (loop.id == id) {
                sounds.hush(loop);
                loop.id = 0;
            }
        }
    }

    /** Moves the running loops and the music to another audio. */
    public void setAudio(Audio next) {
        for (Loop loop : loops) {
            hush(loop);
        }
        audio = next;
        stage.system(Soundtrack.KEY).setAudio(next);
        for (Loop loop : loops) {
            sound(loop);
        }
    }

    /** Plays a sound more quietly the further it is from the player, out to a range. */
    public void playAt(Sound sound, float x, float y, float volume, float pitch, float range, int voices) {
        play(sound, volume * nearness(x, y, range), pitch, pan(x), voices);
    }

    @OutOfLine
    private void play(Sound sound, float volume, float pitch, float pan, int voices) {
        stage.guard.chargeScript(PLAY_STEPS);
        if (sound != Sound.SILENCE && volume > 0) {
            audio.play(sound, Math.min(volume, 1), playable(pitch), pan, voices);
        }
    }

    private int start(Sound sound, float volume, float pitch, float pan) {
        stage.guard.chargeScript(PLAY_STEPS);
        for (Loop loop : loops) {
            if (loop.id == 0) {
                loop.id = ++lastId;
                loop.sound = sound;
                loop.volume = volume > 0 ? Math.min(volume, 1) : 0;
                loop.pitch = playable(pitch);
                loop.pan = pan;
                sound(loop);
                return loop.id;
            }
        }
        return 0;
    }

    private void sound(Loop loop) {
        if (loop.id != 0 && loop.sound != Sound.SILENCE) {
            loop.voice = audio.loop(loop.sound, loop.volume, loop.pitch, loop.pan);
        }
    }

    private void hush(Loop loop) {
        if (loop.id != 0 && loop.sound != Sound.SILENCE) {
            audio.stop(loop.voice);
        }
    }

    private float nearness(float x, float y, float range) {
        float reach = RANGE * range * Vectors.dist(stage.width(), stage.height());
        return reach > 0 ? Math.max(0, 1 - Vectors.dist(x - stage.player.x(), y - stage.player.y()) / reach) : 0;
    }

    private float pan(float x) {
        float side = 2 * (x - stage.centerX()) / stage.width();
        return Float.isNaN(side) ? 0 : WIDEST_PAN * Scalars.clamp(side, -1, 1);
    }

    private static float playable(float pitch) {
        return Float.isNaN(pitch) ? 1 : Scalars.clamp(pitch, 1 / MAX_PITCH, MAX_PITCH);
    }

    @Override
    public boolean isIdle() {
        return lastId == 0;
    }

    @Override
    public void clear() {
        for (Loop loop : loops) {
            hush(loop);
            loop.id = 0;
        }
        lastId = 0;
    }

    @Override
    public void archive(SnapshotArchive archive) {
        lastId = archive.of(lastId);
        for (Loop loop : loops) {
            loop.id = archive.of(loop.id);
            if (loop.id != 0) {
                loop.sound = archive.required(loop.sound);
                loop.volume = archive.of(loop.volume);
                loop.pitch = archive.of(loop.pitch);
                loop.pan = archive.of(loop.pan);
            }
            if (archive.isLoading()) {
                sound(loop);
            }
        }
    }
}
