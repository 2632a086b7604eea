package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.runtime.sound.Sound;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.sound.sampled.*;

/** Reads sound files, by what they hold rather than by their names. A WAV file of any depth becomes 16-bit. */
public final class SoundReader {
    /** Where Ogg's first packet starts, when its page has one segment, as Vorbis requires. */
    private static final int OGG_PACKET = 28;

    private static final String VORBIS = "\1vorbis";
    private static final int VORBIS_CHANNELS = OGG_PACKET + VORBIS.length() + Integer.BYTES;
    private static final int OGG_LAST_PAGE = 4;
    private static final int WAV_HEADER = 44;

    private SoundReader() {}

    /** A file's sound; or empty, with a diagnostic. */
    public static Optional<Sound> read(ContentFile file, Diagnostics diagnostics) {
        return file.bytes(diagnostics).flatMap(bytes -> {
            try {
                boolean ogg = holds(bytes, 0, "OggS");
                byte[] baked = ogg ? vorbis(bytes) : pcm(bytes);
                return Optional.of(new Sound(file.id(), ogg ? Sound.Encoding.OGG : Sound.Encoding.WAV, baked::clone));
            } catch (Unplayable e) {
                diagnostics.report(
                        Code.UNREADABLE,
                        file.span(),
                        e.problem,
                        "save it as a PCM WAV file or as Ogg Vorbis, in mono or stereo");
                return Optional.empty();
            }
        });
    }

    private static byte[] vorbis(byte[] bytes) throws Unplayable {
        if (!holds(bytes, OGG_PACKET, VORBIS) || bytes.length <= VORBIS_CHANNELS) {
            throw new Unplayable(
                    holds(bytes, OGG_PACKET, "Opus")
                            ? "this Ogg file holds Opus, not Vorbis"
                            : "this Ogg file does not hold Vorbis");
        }
        requireChannels(Byte.toUnsignedInt(bytes[VORBIS_CHANNELS]));
        if (!isWhole(bytes)) {
            throw new Unplayable("this Ogg file is cut short");
        }
        return bytes;
    }

    /** Whether whole pages lead to one that ends the stream, or to the end of the file. */
    private static boolean isWhole(byte[] bytes) {
        int at = 0;
        for (boolean last = false; !last && at < bytes.length; ) {
            int table = at + OGG_PACKET - 1;
            if (!holds(bytes, at, "OggS") || table > bytes.length) {
                return false;
            }
            last = (bytes[at + 5] & OGG_LAST_PAGE) != 0;
            int segments = Byte.toUnsignedInt(bytes[table - 1]);
            at = table
                    + segments
                    + IntStream.range(table, Math.min(table + segments, bytes.length))
                            .map(i -> Byte.toUnsignedInt(bytes[i]))
                            .sum();
        }
        return at <= bytes.length;
    }

    private static byte[] pcm(byte[] bytes) throws Unplayable {
        if (!holds(bytes, 0, "RIFF") || !holds(bytes, 8, "WAVE")) {
            throw new Unplayable("this file is neither WAV nor Ogg");
        }
        try (AudioInputStream source = AudioSystem.getAudioInputStream(new ByteArrayInputStream(bytes))) {
            int channels = source.getFormat().getChannels();
            requireChannels(channels);
            int rate = (int) source.getFormat().getSampleRate();
            return wav(
                    channels,
                    rate,
                    AudioSystem.getAudioInputStream(new AudioFormat(rate, Short.SIZE, channels, true, false), source)
                            .readAllBytes());
        } catch (IOException | UnsupportedAudioFileException | RuntimeException e) {
            // The JDK's decoders throw all kinds of unchecked exceptions at damaged files.
            throw new Unplayable("this WAV file is damaged, or is compressed");
        }
    }

    private static byte[] wav(int channels, int rate, byte[] samples) {
        return ByteBuffer.allocate(WAV_HEADER + samples.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(ascii("RIFF"))
                .putInt(WAV_HEADER - 8 + samples.length)
                .put(ascii("WAVEfmt "))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) channels)
                .putInt(rate)
                .putInt(rate * channels * Short.BYTES)
                .putShort((short) (channels * Short.BYTES))
                .putShort((short) Short.SIZE)
                .put(ascii("data"))
                .putInt(samples.length)
                .put(samples)
                .array();
    }

    private static void requireChannels(int channels) throws Unplayable {
        if (channels < 1 || channels > 2) {
            throw new Unplayable("this sound has " + channels + " channels");
        }
    }

    private static boolean holds(byte[] bytes, int at, String mark) {
        return at + mark.length() <= bytes.length
                && Arrays.equals(bytes, at, at + mark.length(), ascii(mark), 0, mark.length());
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static final class Unplayable extends Exception {
        private static final long serialVersionUID = 1;

        final String problem;

        Unplayable(String problem) {
            this.problem = problem;
        }
    }
}
