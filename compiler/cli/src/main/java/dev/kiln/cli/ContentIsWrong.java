package dev.kiln.cli;

/** Ends a command once the content's errors have been printed. */
final class ContentIsWrong extends RuntimeException {
    private static final long serialVersionUID = 1;
}
