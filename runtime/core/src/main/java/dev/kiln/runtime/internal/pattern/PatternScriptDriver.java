package dev.kiln.runtime.internal.pattern;

/** What runs a pattern in place of its properties, as a BulletML script does. */
public interface PatternScriptDriver {
    /** Takes the pattern's turn in a tick. */
    void drive(PatternInstance pattern);
}
