package dev.kiln.runtime.lwjgl;

import org.lwjgl.util.tinyfd.TinyFileDialogs;

/** Tells the player why a bundled game has failed. Such a game has no console, so what it prints is seen by no one. */
final class CrashDialog {
    /** With this title, the library only answers whether it could show a box. If it cannot, it would ask on the console. */
    private static final String QUERY = "tinyfd_query";

    private CrashDialog() {}

    /** Shows a box and waits for it to be closed, if this is a bundle with no console. */
    static void showIfUnseen(String title, String message) {
        try {
            if (isUnseen() && show(QUERY, "")) {
                show(plain(title), plain(message));
            }
        } catch (LinkageError e) {
            // The failure being reported may be that no native library loads.
            System.err.println("cannot show a message box: " + e);
        }
    }

    /** Shows the same box for an exception that nothing catches, unless the game has a handler of its own. */
    static void watchForCrashes(String title) {
        if (isUnseen() && Thread.getDefaultUncaughtExceptionHandler() == null) {
            Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
                failure.printStackTrace();
                showIfUnseen(title, "The game has failed: " + failure);
            });
        }
    }

    @SuppressWarnings(
            "SystemConsoleNull") // Java 22 to 24 feign a console only with jdk.internal.le, which games do not use.
    private static boolean isUnseen() {
        return System.getProperty("jpackage.app-path") != null && System.console() == null;
    }

    private static boolean show(String title, String message) {
        return TinyFileDialogs.tinyfd_messageBox(title, message, "ok", "error", 1) != 0;
    }

    /** The library hands text to a shell, and refuses quotation marks. */
    private static String plain(String text) {
        return text.replaceAll("[\"'`]", "\u2019").replace('$', '.').replace('\\', '/');
    }
}
