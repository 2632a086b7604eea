package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.event.WorldListener;
import dev.kiln.runtime.internal.state.Player;
import dev.kiln.runtime.sound.Sound;
import org.jspecify.annotations.Nullable;

/** What bullets and patterns need of the parts of a world that lie above them. */
public interface BulletWorldServices {
    WorldListener listener();

    /** What the scripts of something with an attachment take for the player at a point; or null for the usual one. */
    @Nullable
    Player playerFor(int attachment, float x, float y);

    /** Counts work that is done for a bullet, and returns false if what answers for it has used up a budget. */
    boolean affords(Bullet bullet, int steps);

    /** The line of content that answers for a bullet with an attachment, in place of its definition; or null. */
    @Nullable
    String siteOf(int attachment);

    /** Hears of a new bullet that carries a copy of its pattern's attachment, or of its parent's. */
    void bulletInherited(Bullet bullet);

    /** Hears that a bullet which something else may be following has started to despawn. */
    void bulletEnded(Bullet bullet);

    /** Plays a sound at a point. A limit of 0 voices is the audio's own. */
    void playSound(Sound sound, float x, float y, float volume, float pitch, int voices);

    boolean showsDebugMarks();
}
