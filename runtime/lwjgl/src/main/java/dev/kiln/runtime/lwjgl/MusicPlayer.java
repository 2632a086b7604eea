package dev.kiln.runtime.lwjgl;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.sound.Music;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the current track and those that are fading out. It is used only on the {@link SoundThread}. */
final class MusicPlayer implements AutoCloseable {
    /** More than this many at once, and the oldest fade is cut short. */
    private static final int MOST_STREAMS = 4;

    private final List<MusicStream> streams = new ArrayList<>();
    private @Nullable MusicStream current;
    private float volume = 1;

    void play(Music music, double played, float fade) {
        if (current != null && current.music.equals(music)) {
            setPaused(false);
            return;
        }
        stop(fade);
        SoundDecoder decoder = SoundDecoder.open(music.sound());
        if (decoder != null) {
            if (streams.size() == MOST_STREAMS) {
                streams.remove(0).close();
            }
            current = new MusicStream(music, decoder, played);
            current.fadeTo(1, fade);
            streams.add(current);
        }
    }

    void stop(float fade) {
        if (current != null) {
            current.fadeTo(0, fade);
            current = null;
        }
    }

    /** Pausing also ends the tracks that were fading out. */
    void setPaused(boolean paused) {
        streams.forEach(stream -> stream.setPaused(paused));
    }

    void setVolume(float volume) {
        this.volume = Scalars.clamp01(volume);
    }

    void update() {
        for (int i = streams.size() - 1; i >= 0; i--) {
            if (!streams.get(i).update(volume)) {
                MusicStream ended = streams.remove(i);
                current = ended.equals(current) ? null : current;
                ended.close();
            }
        }
    }

    @Override
    public void close() {
        streams.forEach(MusicStream::close);
        streams.clear();
        current = null;
    }
}
