package dev.kiln.runtime.lwjgl;

import dev.kiln.runtime.sound.Sound;
import java.nio.ShortBuffer;
import org.lwjgl.openal.AL10;
import org.lwjgl.system.MemoryUtil;

/** Decodes whole sounds into OpenAL buffers. */
final class SoundBuffers {
    /** About 23 minutes of stereo at 48 kHz. A file may claim any length, and the rest is cut off. */
    private static final int MOST_SAMPLES = 1 << 27;

    private SoundBuffers() {}

    /** A new buffer that holds the whole sound; or 0 if it is empty or damaged. */
    static int load(Sound sound) {
        try (SoundDecoder decoder = SoundDecoder.open(sound)) {
            if (decoder == null || decoder.frames == 0) {
                return 0;
            }
            ShortBuffer samples =
                    MemoryUtil.memAllocShort((int) Math.min(decoder.frames * decoder.channels, MOST_SAMPLES));
            try {
                if (decoder.read(samples) == 0) {
                    return 0;
                }
                int buffer = AL10.alGenBuffers();
                AL10.alBufferData(buffer, decoder.format(), samples.flip(), decoder.rate);
                return buffer;
            } finally {
                MemoryUtil.memFree(samples.clear());
            }
        }
    }
}
