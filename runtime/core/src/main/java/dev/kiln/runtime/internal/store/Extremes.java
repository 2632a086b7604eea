package dev.kiln.runtime.internal.store;

/** Bounds on what some bullets can do, from which a watch list works out which of them need testing. */
public final class Extremes {
    /** The most velocity gained in a step. */
    float gain;
    /** The greatest share of velocity kept in a step; at least 1. */
    float keep = 1;
    /** The furthest that a shape extends from its centre. */
    float reach;
    /** The least distance past the arena's edge at which something happens. */
    float margin = Float.POSITIVE_INFINITY;

    public void coverMotion(float gain, float keep) {
        this.gain = Math.max(this.gain, Math.abs(gain));
        this.keep = Math.max(this.keep, Math.abs(keep));
    }

    public void coverShape(float reach, float margin) {
        this.reach = Math.max(this.reach, reach);
        this.margin = Math.min(this.margin, margin);
    }

    public void cover(Extremes other) {
        coverMotion(other.gain, other.keep);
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
        keep = 1;
        reach = 0;
        margin = Float.POSITIVE_INFINITY;
    }
}
