package dev.kiln.maven;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A system and a processor, as LWJGL names them.
 *
 * @param variant what LWJGL adds to the system's name for the processor: nothing for x64
 */
record Platform(String system, String variant) {
    static Platform current() {
        return of(System.getProperty("os.name"), System.getProperty("os.arch"));
    }

    static Platform of(String osName, String osArch) {
        String system = osName.startsWith("Windows")
                ? "windows"
                : osName.startsWith("Mac") ? "macos" : osName.toLowerCase(Locale.ROOT);
        return new Platform(
                system,
                switch (osArch) {
                    case "amd64", "x86_64" -> "";
                    case "aarch64" -> "-arm64";
                    case "arm" -> "-arm32";
                    default -> "-" + osArch;
                });
    }

    /** The classifier of LWJGL's native libraries. */
    String natives() {
        return "natives-" + system + variant;
    }

    /** What Java needs to be told to run LWJGL without complaint. */
    List<String> javaOptions() {
        List<String> options =
                new ArrayList<>(List.of("--enable-native-access=ALL-UNNAMED", "-Dsun.misc.unsafe.memory.access=allow"));
        if (system.equals("macos")) {
            options.add("-XstartOnFirstThread");
        }
        return options;
    }
}
