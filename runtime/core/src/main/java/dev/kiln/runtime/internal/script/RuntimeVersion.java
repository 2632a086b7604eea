package dev.kiln.runtime.internal.script;

/** Ties generated classes to the runtime that they were generated for. */
public final class RuntimeVersion {
    public static final String CURRENT = "0.2.0";

    private RuntimeVersion() {}

    public static void require(String generatedBy) {
        if (!generatedBy.equals(CURRENT)) {
            throw new IllegalStateException("this content was compiled by Kiln " + generatedBy + ", but the runtime is "
                    + CURRENT + ": use one version for both, and rebuild");
        }
    }
}
