package dev.kiln.runtime.lwjgl;

import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;

import dev.kiln.runtime.sound.Sound;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Reads the 16-bit samples of a sound, from any point of it. A frame is one sample of each channel. */
abstract class SoundDecoder implements AutoCloseable {
    /** Outside the heap, where stb_vorbis can read it. */
    private final ByteBuffer file;

    final int channels;
    final int rate;
    final long frames;

    private SoundDecoder(ByteBuffer file, int channels, int rate, long frames) {
        this.file = file;
        this.channels = channels;
        this.rate = rate;
        this.frames = frames;
    }

    /** A decoder at the start of a sound; or null, with a line on standard error, if it is damaged. */
    static @Nullable SoundDecoder open(Sound sound) {
        byte[] bytes = sound.bytes();
        ByteBuffer file = MemoryUtil.memAlloc(bytes.length).put(bytes).flip().order(ByteOrder.LITTLE_ENDIAN);
        SoundDecoder decoder = sound.encoding() == Sound.Encoding.WAV ? Wav.of(file) : Vorbis.of(file);
        if (decoder == null) {
            MemoryUtil.memFree(file);
            if (sound != Sound.SILENCE) {
                System.err.println("the sound `" + sound.id() + "` cannot be decoded, so it is not played");
            }
        }
        return decoder;
    }

    /** Fills what remains of a buffer, or as much as the sound has left, and moves its position on. Returns the frames read. */
    abstract int read(ShortBuffer samples);

    abstract void seek(long frame);

    /** OpenAL's name for the layout of its samples. */
    final int format() {
        return channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16;
    }

    @Override
    public void close() {
        MemoryUtil.memFree(file);
    }

    private static final class Wav extends SoundDecoder {
        /** Where a plain WAV header keeps these. */
        private static final int CHANNELS = 22, RATE = 24, SAMPLES = 44;

        private final ShortBuffer all;

        private Wav(ByteBuffer file, int channels, ShortBuffer all) {
            super(file, channels, file.getInt(RATE), all.limit() / channels);
            this.all = all;
        }

        static @Nullable SoundDecoder of(ByteBuffer file) {
            return file.limit() < SAMPLES || file.getShort(CHANNELS) < 1
                    ? null
                    : new Wav(
                            file,
                            file.getShort(CHANNELS),
                            file.slice(SAMPLES, file.limit() - SAMPLES)
                                    .order(ByteOrder.LITTLE_ENDIAN)
                                    .asShortBuffer());
        }

        @Override
        int read(ShortBuffer samples) {
            int count = Math.min(samples.remaining(), all.remaining()) / channels;
            samples.put(all.slice(all.position(), count * channels));
            all.position(all.position() + count * channels);
            return count;
        }

        @Override
        void seek(long frame) {
            all.position((int) frame * channels);
        }
    }

    private static final class Vorbis extends SoundDecoder {
        private final long handle;

        private Vorbis(ByteBuffer file, long handle, STBVorbisInfo info) {
            super(
                    file,
                    info.channels(),
                    info.sample_rate(),
                    Integer.toUnsignedLong(STBVorbis.stb_vorbis_stream_length_in_samples(handle)));
            this.handle = handle;
        }

        static @Nullable SoundDecoder of(ByteBuffer file) {
            long handle = STBVorbis.stb_vorbis_open_memory(file, new int[1], null);
            try (MemoryStack stack = MemoryStack.stackPush()) {
                return handle == MemoryUtil.NULL
                        ? null
                        : new Vorbis(file, handle, STBVorbis.stb_vorbis_get_info(handle, STBVorbisInfo.malloc(stack)));
            }
        }

        @Override
        int read(ShortBuffer samples) {
            int count = STBVorbis.stb_vorbis_get_samples_short_interleaved(handle, channels, samples);
            samples.position(samples.position() + count * channels);
            return count;
        }

        @Override
        void seek(long frame) {
            STBVorbis.stb_vorbis_seek(handle, (int) frame);
        }

        @Override
        public void close() {
            STBVorbis.stb_vorbis_close(handle);
            super.close();
        }
    }
}
