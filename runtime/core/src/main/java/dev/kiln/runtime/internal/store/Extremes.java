package dev.kiln.runtime.internal.store;

/** Bounds on what some bullets can do, from which a watch list works out which of them need testing. */
public final class Extremes {
    /** The most velocity gained in a step. */
    float gain;
    /** The least and the greatest share of velocity kept in a step. */
    float leastKeep = Float.POSITIVE_INFINITY;

    float mostKeep = Float.NEGATIVE_INFINITY;
    /** The furthest that a shape extends from its centre. */
    float reach;
    /** The least distance past the arena's edge at which something happens. */
    float margin = Float.POSITIVE_INFINITY;

    public void coverMotion(float gain, float keep) {
        this.gain = Math.max(this.gain, Math.abs(gain));
        leastKeep = Math.min(leastKeep, keep);
        mostKeep = Math.max(mostKeep, keep);
    }

    public void coverShape(float reach, float margin) {
        this.reach = Math.max(this.reach, reach);
        this.margin = Math.min(this.margin, margin);
    }

    public void cover(Extremes other) {
        gain = Math.max(gain, other.gain);
        leastKeep = Math.min(leastKeep, other.leastKeep);
        mostKeep = Math.max(mostKeep, other.mostKeep);
        coverShape(other.reach, other.margin);
    }

    boolean covers(Extremes other) {
        return other.gain <= gain
                && other.leastKeep >= leastKeep
                && other.mostKeep <= mostKeep
                && other.reach <= reach
                && other.margin >= margin;
    }

    public float gain() {
        return gain;
    }

    public float reach() {
        return reach;
    }

    public float margin() {
        return margin;
    }

    void reset() {
        gain = 0;
        leastKeep = Float.POSITIVE_INFINITY;
        mostKeep = Float.NEGATIVE_INFINITY;
        reach = 0;
        margin = Float.POSITIVE_INFINITY;
    }
}
