package dev.kiln.runtime.event;

/**
 * Something that content did wrong while running. The world stopped the script, or dropped the bullet, and went on.
 *
 * @param site the content file and line, as {@code boss/ring.json:14}
 * @param message what happened
 */
public record Fault(String site, String message) {
    @Override
    public String toString() {
        return site + ": error: " + message;
    }
}
