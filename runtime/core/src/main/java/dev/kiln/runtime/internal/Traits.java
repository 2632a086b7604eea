package dev.kiln.runtime.internal;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.Motion;

/** What the compiler worked out about a bullet type, from which the runtime picks the loops that move it. */
public final class Traits {
    final String id;
    final String site;
    int keyframes = 1;
    int easedWords;
    int angleWords;
    int numberWords;
    float lifetime;
    int ownWords;
    Motion motion = Motion.DRIFT;
    int layers = Target.PLAYER;
    int tabledAges;
    boolean shapeByAge;
    boolean paintByAge;
    boolean fixedStart;
    float startSpeed;
    boolean turns;
    boolean live;
    boolean homesOnPlayer;
    boolean absoluteMove;
    boolean absoluteFacing;
    boolean onStart;
    boolean onLifetimeFinished;
    boolean onKeyframe;
    boolean onUpdate;
    boolean onOutOfBounds;
    boolean onDespawn;
    boolean onPixels;
    /** Takes the definition's id, and its content file and line. */
    public Traits(String id, String site) {
        this.id = id;
        this.site = site;
    }

    /** The traits of a type that keeps this one's keyframes for their looks, and has none of its motion or handlers. */
    Traits looksOnly() {
        Traits looks = new Traits(id, site)
                .keyframes(keyframes)
                .eased(easedWords, angleWords, numberWords)
                .own(ownWords)
                .hits(0);
        looks.live = live;
        return looks;
    }

    public Traits keyframes(int count) {
        keyframes = count;
        return this;
    }
    /** The number of values that keyframes change. The first few are angles, and the last few number scripts or pictures. */
    public Traits eased(int words, int angles, int numbers) {
        easedWords = words;
        angleWords = angles;
        numberWords = numbers;
        return this;
    }
    /** The number of values that each bullet keeps for itself. */
    public Traits own(int words) {
        ownWords = words;
        return this;
    }
    /** The cheapest motion that is right for a bullet that nothing has altered. */
    public Traits motion(Motion cheapest) {
        motion = cheapest;
        return this;
    }
    /** The layers of the targets that it can hit. */
    public Traits hits(int targetLayers) {
        layers = targetLayers;
        return this;
    }
    /** Its keyframe state follows from its age alone, so all its bullets can share a table, which covers this lifetime. */
    public Traits tabled(float seconds) {
        lifetime = seconds;
        tabledAges = seconds > 0 ? Math.max(1, Ticks.of(seconds)) : Ticks.NEVER;
        return this;
    }

    /** Its start sets nothing but a constant lifetime and this constant speed. */
    public Traits startsAt(float speed) {
        fixedStart = true;
        startSpeed = speed;
        return this;
    }

    public Traits onStart() {
        onStart = true;
        return this;
    }

    public Traits onLifetimeFinished() {
        onLifetimeFinished = true;
        return this;
    }

    public Traits shapeByAge() {
        shapeByAge = true;
        return this;
    }

    public Traits paintByAge() {
        paintByAge = true;
        return this;
    }
    /** Its facing can change. */
    public Traits turns() {
        turns = true;
        return this;
    }
    /** It has values that must be worked out and kept in each step. */
    public Traits live() {
        live = true;
        return this;
    }

    public Traits homesOnPlayer() {
        homesOnPlayer = true;
        return this;
    }

    public Traits absoluteMove() {
        absoluteMove = true;
        return this;
    }

    public Traits absoluteFacing() {
        absoluteFacing = true;
        return this;
    }

    public Traits onKeyframe() {
        onKeyframe = true;
        return this;
    }

    public Traits onUpdate() {
        onUpdate = true;
        return this;
    }

    public Traits onOutOfBounds() {
        onOutOfBounds = true;
        return this;
    }
    /** It has a handler for hits on a body's pixels or parts. */
    public Traits onPixels() {
        onPixels = true;
        return this;
    }

    /** It has a handler that runs when it despawns or is removed. */
    public Traits onDespawn() {
        onDespawn = true;
        return this;
    }
}
