package dev.kiln.runtime.lwjgl;

/** A window could not be opened. The message is for the user: it says what is missing, and what to do. */
public final class NoWindowException extends Exception {
    private static final long serialVersionUID = 1;

    NoWindowException(String problem, String cause, String help) {
        super(problem + " (" + cause + ")\n  = help: " + help);
    }
}
