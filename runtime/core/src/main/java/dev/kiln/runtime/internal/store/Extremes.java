package dev.kiln.runtime.internal.store;

/** Bounds on what some bullets can do, from which a watch list works out which of them need testing. */
public final class Extremes {
    /** The most velocity gained in a step. */
    float gain;
    /** The greatest share of velocity kept in a step, and whether any share is below zero. */
    float keep;

    boolean reverses;
    /** The furthest that a shape extends from its centre. */
    float reach;
    /** The least distance past the arena's edge at which something happens. */
    float margin = Float.POSITIVE_INFINITY;

    public void coverMotion(float gain, float keep) {
        this.gain = Math.max(this.gain, Math.abs(gain));
        this.keep = Math.max(this.keep, Math.abs(keep));
        reverses |= keep < 0;
    }

    public void coverShape(float reach, float margin) {
        this.reach = Math.max(this.reach, reach);
        this.margin = Math.min(this.margin, margin);
    }

    public void cover(Extremes other) {
        coverMotion(other.gain, other.keep);
        reverses |= other.reverses;
        coverShape(other.reach, other.margin);
    }

    public float reach() {
        return reach;
    }

    public float margin() {
        return margin;
    }

    void reset() {
        gain = 0;
        keep = 0;
        reverses = false;
        reach = 0;
        margin = Float.POSITIVE_INFINITY;
    }
}
