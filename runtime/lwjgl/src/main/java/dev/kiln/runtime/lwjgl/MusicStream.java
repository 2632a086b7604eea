package dev.kiln.runtime.lwjgl;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.sound.Music;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.system.MemoryUtil;

/**
 * One track on its way to an OpenAL source, decoded a second or so ahead. The loop is joined inside the buffers, so the
 * source plays one unbroken stream.
 */
final class MusicStream implements AutoCloseable {
    private static final int BUFFERS = 8;
    private static final int BUFFER_FRAMES = 8192;

    final Music music;
    private final SoundDecoder decoder;
    private final long loopFrom;
    private long loopTo;
    private final int source = AL10.alGenSources();
    private final Deque<Integer> spareBuffers = new ArrayDeque<>();
    private final ShortBuffer samples;
    /** The frame of the recording that is decoded next. */
    private long position;
    /** The frames in the buffers that have been played and taken back. */
    private long finished;

    private boolean paused;
    private float gainFrom;
    private float gainTo;
    /** When the fade starts and how long it lasts, in frames played, so that a pause holds it too. */
    private long fadeStart;

    private double fadeFrames;

    /** Takes over a decoder, and passes over some seconds. It is silent until it is faded in. */
    MusicStream(Music music, SoundDecoder decoder, double played) {
        this.music = music;
        this.decoder = decoder;
        samples = MemoryUtil.memAllocShort(BUFFER_FRAMES * decoder.channels);
        loopFrom = Math.round(music.loopFrom() * decoder.rate);
        loopTo = music.loops() ? Math.min(decoder.frames, Math.round(music.loopTo() * decoder.rate)) : decoder.frames;
        position = Math.max(0, Math.round(played * decoder.rate));
        if (position >= loopTo && repeats()) {
            position = loopFrom + (position - loopFrom) % (loopTo - loopFrom);
        }
        if (position > 0 && position < loopTo) {
            decoder.seek(position);
        }
        Stream.generate(AL10::alGenBuffers).limit(BUFFERS).forEach(spareBuffers::add);
    }

    void fadeTo(float gain, float seconds) {
        gainFrom = gain();
        gainTo = gain;
        fadeStart = framesPlayed();
        fadeFrames = (double) seconds * decoder.rate;
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        if (paused) {
            AL10.alSourcePause(source);
        }
    }

    /** Refills what has been played, and returns whether there is still anything to hear. */
    boolean update(float volume) {
        for (int left = AL10.alGetSourcei(source, AL10.AL_BUFFERS_PROCESSED); left > 0; left--) {
            int buffer = AL10.alSourceUnqueueBuffers(source);
            finished += AL10.alGetBufferi(buffer, AL10.AL_SIZE) / (Short.BYTES * decoder.channels);
            spareBuffers.add(buffer);
        }
        while (!spareBuffers.isEmpty() && decode()) {
            int buffer = spareBuffers.remove();
            AL10.alBufferData(buffer, decoder.format(), samples, decoder.rate);
            AL10.alSourceQueueBuffers(source, buffer);
        }
        AL10.alSourcef(source, AL10.AL_GAIN, gain() * music.volume() * volume);
        boolean audible = spareBuffers.size() < BUFFERS && (gainTo > 0 || (gain() > 0 && !paused));
        // A source also stops if this thread was held up for longer than its buffers last.
        if (audible && !paused && AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) != AL10.AL_PLAYING) {
            AL10.alSourcePlay(source);
        }
        return audible;
    }

    @Override
    public void close() {
        AL10.alSourceStop(source);
        while (spareBuffers.size() < BUFFERS) {
            spareBuffers.add(AL10.alSourceUnqueueBuffers(source));
        }
        AL10.alDeleteSources(source);
        spareBuffers.forEach(AL10::alDeleteBuffers);
        MemoryUtil.memFree(samples.clear());
        decoder.close();
    }

    /** Fills {@link #samples} with what comes next, and returns whether anything does. */
    private boolean decode() {
        samples.clear();
        while (samples.hasRemaining() && (position < loopTo || repeats())) {
            if (position >= loopTo) {
                decoder.seek(loopFrom);
                position = loopFrom;
            }
            samples.limit(
                    (int) Math.min(samples.capacity(), samples.position() + (loopTo - position) * decoder.channels));
            int read = decoder.read(samples);
            position += read;
            if (read == 0) {
                // The file is shorter than it says.
                loopTo = position;
            }
            samples.limit(samples.capacity());
        }
        return samples.flip().hasRemaining();
    }

    private boolean repeats() {
        return music.loops() && loopTo > loopFrom;
    }

    private float gain() {
        long elapsed = framesPlayed() - fadeStart;
        return fadeFrames > 0
                ? Scalars.ease(gainFrom, gainTo, Scalars.clamp01((float) (elapsed / fadeFrames)))
                : gainTo;
    }

    private long framesPlayed() {
        return finished + AL10.alGetSourcei(source, AL11.AL_SAMPLE_OFFSET);
    }
}
