package dev.kiln.runtime.lwjgl;

import static org.lwjgl.openal.AL10.*;

import dev.kiln.runtime.sound.Sound;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Decodes sounds into OpenAL buffers. */
final class SoundBuffers {
    /** Where a plain WAV header keeps these. */
    private static final int CHANNELS = 22, RATE = 24, SAMPLES = 44;

    /** About 23 minutes of stereo at 48 kHz. A file may claim any length, and the rest is cut off. */
    private static final int MOST_SAMPLES = 1 << 27;

    private SoundBuffers() {}

    /** A new buffer that holds the whole sound; or 0, with a line on standard error, if it is damaged. */
    static int load(Sound sound) {
        byte[] bytes = sound.bytes();
        ByteBuffer file = MemoryUtil.memAlloc(bytes.length).put(bytes).flip().order(ByteOrder.LITTLE_ENDIAN);
        try {
            int buffer = sound.encoding() == Sound.Encoding.WAV ? wav(file) : vorbis(file);
            if (buffer == 0 && sound != Sound.SILENCE) {
                System.err.println("the sound `" + sound.id() + "` cannot be decoded, so it is not played");
            }
            return buffer;
        } finally {
            MemoryUtil.memFree(file);
        }
    }

    private static int wav(ByteBuffer file) {
        return file.limit() < SAMPLES
                ? 0
                : upload(
                        file.getShort(CHANNELS),
                        file.getInt(RATE),
                        file.slice(SAMPLES, file.limit() - SAMPLES).asShortBuffer());
    }

    private static int vorbis(ByteBuffer file) {
        long decoder = STBVorbis.stb_vorbis_open_memory(file, new int[1], null);
        if (decoder == MemoryUtil.NULL) {
            return 0;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            STBVorbisInfo info = STBVorbis.stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack));
            long length =
                    Integer.toUnsignedLong(STBVorbis.stb_vorbis_stream_length_in_samples(decoder)) * info.channels();
            ShortBuffer samples = MemoryUtil.memAllocShort((int) Math.min(length, MOST_SAMPLES));
            try {
                int frames = STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, info.channels(), samples);
                return frames == 0
                        ? 0
                        : upload(info.channels(), info.sample_rate(), samples.limit(frames * info.channels()));
            } finally {
                MemoryUtil.memFree(samples);
            }
        } finally {
            STBVorbis.stb_vorbis_close(decoder);
        }
    }

    private static int upload(int channels, int rate, ShortBuffer samples) {
        int buffer = alGenBuffers();
        alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples, rate);
        return buffer;
    }
}
