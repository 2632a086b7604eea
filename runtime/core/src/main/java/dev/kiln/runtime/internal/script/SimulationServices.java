package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.BulletGroup;
import dev.kiln.runtime.sound.Sound;

/** What a {@link RunningWorld} needs of the code that wires a world together and runs its ticks. */
public interface SimulationServices {
    /** Plays a sound at a point. A limit of 0 voices is the audio's own. */
    void playSound(Sound sound, float x, float y, float volume, float pitch, int voices);

    /** Runs one tick of a group other than the world's own. */
    void tickGroup(BulletGroup group);
}
