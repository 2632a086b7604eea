package dev.kiln.compiler.diagnostic;

import java.util.Locale;

/** Whether a diagnostic stops the build. */
public enum Severity {
    ERROR,
    WARNING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
