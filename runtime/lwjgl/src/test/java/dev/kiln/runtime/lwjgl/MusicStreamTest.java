package dev.kiln.runtime.lwjgl;

import static dev.kiln.runtime.lwjgl.Loopback.RATE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kiln.runtime.sound.Music;
import dev.kiln.runtime.sound.Sound;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Records streamed music from OpenAL's loopback device. */
class MusicStreamTest {
    /** Three seconds, in which the level rises by one every five frames and so tells the place. */
    private static final Sound RAMP = Loopback.sound("ramp", 2, 3 * RATE, frame -> frame / 5);

    private static final Sound LEVEL = Loopback.sound("level", 2, RATE, frame -> 16_384);

    private final Loopback device = new Loopback();
    private final Speakers speakers = device.speakers;

    @AfterEach
    void close() {
        device.close();
    }

    @Test
    void everyFrameFollowsTheLastAcrossTheLoopPoint() {
        speakers.playMusic(new Music("ramp", RAMP, true, 0.5, 2, 1));
        float[] left = record(5.5, 0.5);
        for (int frame = 0; frame < left.length; frame++) {
            int place = frame < 2 * RATE ? frame : RATE / 2 + (frame - 2 * RATE) % (3 * RATE / 2);
            assertEquals(Math.floorDiv(place, 5), left[frame] * 32_768, 0.1, "frame " + frame);
        }
    }

    @Test
    void vorbisGoesBackToTheVerySample() throws IOException {
        byte[] bytes;
        try (InputStream file = Objects.requireNonNull(getClass().getResourceAsStream("tone.ogg"))) {
            bytes = file.readAllBytes();
        }
        Sound tone = new Sound("tone", Sound.Encoding.OGG, () -> bytes);
        double length;
        try (SoundDecoder decoder = SoundDecoder.open(tone)) {
            length = (double) decoder.frames / decoder.rate;
        }
        int period = RATE / 10;
        speakers.playMusic(new Music("tone", tone, true, length - 0.1, Double.MAX_VALUE, 1));
        float[] left = record(3, 0.5);
        int loopFrom = (int) Math.round(length * RATE) - period;
        // Resampling blends the few frames on each side of the first loop point with those of the opening.
        for (int frame = loopFrom + 50; frame + period < left.length; frame++) {
            assertEquals(left[frame], left[frame + period], 1e-3, "frame " + frame);
        }
        assertTrue(IntStream.range(left.length - period, left.length).anyMatch(frame -> left[frame] > 0.05));
    }

    @Test
    void aPauseHoldsThePlaceAndTheSameTrackGoesOn() {
        Music ramp = new Music("ramp", RAMP, true, 0, 3, 1);
        speakers.playMusic(ramp, 3 * 100 + 1, 0);
        assertEquals(1.5, place(0.5), 0.01);
        speakers.pauseMusic();
        assertEquals(0, place(1), 0.01);
        speakers.resumeMusic();
        assertEquals(2, place(0.5), 0.01);
        speakers.playMusic(ramp);
        assertEquals(2.5, place(0.5), 0.01);
    }

    @Test
    void aTrackThatDoesNotLoopEndsAndCanStartAgain() {
        Music once = new Music("once", RAMP, false, 0, 3, 1);
        speakers.playMusic(once, 2.5, 0);
        assertEquals(0, place(1), 0.01);
        speakers.awaitMusic();
        speakers.playMusic(once);
        assertEquals(0.5, place(0.5), 0.01);
    }

    @Test
    void tracksFadeIntoEachOtherAtTheirOwnVolumes() {
        speakers.setMusicVolume(0.5f);
        speakers.playMusic(new Music("loud", LEVEL, true, 0, 1, 1));
        assertEquals(0.25, level(0.5), 0.005);
        speakers.playMusic(new Music("soft", LEVEL, true, 0, 1, 0.2f), 0, 1);
        assertEquals(0.15, level(0.5), 0.005);
        assertEquals(0.05, level(0.5), 0.005);
        speakers.stopMusic(1);
        assertEquals(0.025, level(0.5), 0.005);
        assertEquals(0, level(0.5), 0.001);
    }

    @Test
    void aDamagedOrMissingTrackIsSilent() {
        speakers.playMusic(new Music("missing", Sound.SILENCE, true, 0, 1, 1));
        speakers.playMusic(new Music("empty", Loopback.sound("empty", 1, 0, frame -> 0), true, 0, 1, 1));
        assertEquals(0, level(0.5), 0.001);
    }

    /** The second of {@link #RAMP} that is heard after some time. */
    private double place(double seconds) {
        float[] left = record(seconds, 0.5);
        return left[left.length - 1] * 32_768.0 * 5 / RATE;
    }

    /** The level after some time, once the gain has followed. */
    private double level(double seconds) {
        record(seconds, 0.5);
        float[] left = record(0.005, 0.005);
        return left[left.length - 1];
    }

    /** The left channel, rendered in steps between which the sound thread catches up. */
    private float[] record(double seconds, double step) {
        float[] left = new float[(int) (seconds * RATE)];
        for (int done = 0; done < left.length; ) {
            speakers.awaitMusic();
            float[] mixed = device.render(Math.min(left.length - done, (int) (step * RATE)));
            for (int at = 0; at < mixed.length; at += 2) {
                left[done++] = mixed[at];
            }
        }
        return left;
    }
}
