package dev.kiln.runtime.lwjgl;

import static org.lwjgl.openal.ALC10.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.sound.Audio;
import dev.kiln.runtime.sound.Sound;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.*;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;

/**
 * Plays sounds on the system's sound device, through OpenAL. Without a device it plays nothing, and the game runs the
 * same. Open one at a time, and use it from one thread.
 *
 * <pre>{@code
 * try (Speakers speakers = Speakers.open()) {
 *     world.setAudio(speakers);
 *     speakers.play(Sounds.MENU_CLICK);
 * }
 * }</pre>
 */
public final class Speakers implements Audio, AutoCloseable {
    private long device;
    private long context;
    /** Null if there is no device, or once closed. */
    private @Nullable Voices voices;

    private Speakers() {}

    /** Opens the default device, if there is one. */
    public static Speakers open() {
        try {
            return on(alcOpenDevice((ByteBuffer) null), 0);
        } catch (LinkageError e) {
            // OpenAL's native library cannot be loaded on this system.
            return new Speakers();
        }
    }

    /** Takes over a device, which may be {@code NULL}. The attributes of its context end with 0. */
    static Speakers on(long device, int... attributes) {
        Speakers speakers = new Speakers();
        speakers.device = device;
        speakers.context = device == NULL ? NULL : alcCreateContext(device, attributes);
        if (speakers.context != NULL && alcMakeContextCurrent(speakers.context)) {
            AL.createCapabilities(ALC.createCapabilities(device));
            speakers.voices = new Voices();
        }
        return speakers;
    }

    /** Whether it has a device to play on. */
    public boolean isAudible() {
        return voices != null;
    }

    /** Sets the volume of everything, from 0 to 1. */
    public void setVolume(float volume) {
        if (voices != null) {
            AL10.alListenerf(AL10.AL_GAIN, Scalars.clamp01(volume));
        }
    }

    /** Decodes a sound now, so that its first playing need not. That is worth doing for a long one. */
    public void prepare(Sound sound) {
        if (voices != null) {
            voices.bufferOf(sound);
        }
    }

    @Override
    public void play(Sound sound, float volume, float pitch, float pan, int voiceLimit) {
        if (voices != null) {
            voices.play(sound, volume, pitch, pan, voiceLimit);
        }
    }

    @Override
    public int loop(Sound sound, float volume, float pitch, float pan) {
        return voices == null ? 0 : voices.loop(sound, volume, pitch, pan);
    }

    @Override
    public void stop(int loop) {
        if (voices != null) {
            voices.stop(loop);
        }
    }

    @Override
    public void close() {
        if (voices != null) {
            voices.close();
            AL.setCurrentProcess(null);
            alcMakeContextCurrent(NULL);
        }
        if (context != NULL) {
            alcDestroyContext(context);
        }
        if (device != NULL) {
            alcCloseDevice(device);
        }
        voices = null;
        context = NULL;
        device = NULL;
    }
}
