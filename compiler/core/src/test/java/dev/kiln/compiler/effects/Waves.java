package dev.kiln.compiler.effects;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Makes sound files. */
final class Waves {
    private Waves() {}

    /** A WAV file of little-endian samples. */
    static byte[] of(int bits, int channels, byte... samples) throws IOException {
        AudioFormat format = new AudioFormat(22_050, bits, channels, bits > 8, false);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples), format, samples.length / format.getFrameSize()),
                AudioFileFormat.Type.WAVE,
                file);
        return file.toByteArray();
    }

    static byte[] click() throws IOException {
        return of(16, 1, new byte[] {0, 64});
    }
}
