package dev.kiln.runtime.lwjgl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Game;
import dev.kiln.runtime.play.Input;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL11C;

/** Starts a game in a process of its own, on desktops that are scaled, broken or missing. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "these tests drive X and Wayland servers")
@Timeout(60)
class DesktopWindowsTest {
    /** Opens a window of 800 by 800, and waits for each size that its arguments name: in a window, in full screen, and so on. */
    static final class Player implements Game {
        private final List<String> sizes;
        private int reached;
        private String size = "";
        private int ticksLeft = 20 * 60;

        Player(List<String> sizes) {
            this.sizes = sizes;
        }

        public static void main(String[] arguments) {
            try (Window window = Window.open("Player", 800, 800)) {
                Player player = new Player(List.of(arguments));
                window.play(player);
                String platform = GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_X11 ? "X11" : "Wayland";
                System.out.print(platform + (player.reached == arguments.length ? "" : " stuck at " + player.size));
            } catch (NoWindowException e) {
                System.out.print(e.getMessage());
            }
        }

        @Override
        public void tick(Input input) {
            if (sizes.contains("crash")) {
                throw new IllegalStateException("no \"lives\" left");
            }
            ticksLeft--;
            reached += size.equals(sizes.get(reached)) ? 1 : 0;
        }

        @Override
        public void draw(Screen screen, float alpha) {
            size = screen.width() + "x" + screen.height();
        }

        @Override
        public boolean wantsFullscreen() {
            return reached % 2 == 1;
        }

        @Override
        public boolean hasQuit() {
            return reached == sizes.size() || ticksLeft == 0;
        }
    }

    /** On a screen of 1280 by 720 pixels at a scale of 2, the window takes 92% of the height. */
    private static final String[] SIZES_AT_SCALE_TWO = {"662x662", "1280x720", "662x662"};

    private final Map<String, String> environment = new HashMap<>(System.getenv());
    private final List<Process> servers = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void stopServers() throws InterruptedException {
        for (Process server : servers) {
            server.destroy();
            server.waitFor();
        }
    }

    @Test
    void fitsAScaledX11DesktopAndFillsItWhenAsked() throws Exception {
        startScaledX11();
        assertEquals("X11", play(SIZES_AT_SCALE_TWO));
    }

    @Test
    void fitsAScaledWaylandDesktopAndFillsItWhenAsked() throws Exception {
        startScaledWayland();
        assertEquals("Wayland", play(SIZES_AT_SCALE_TWO));
    }

    @Test
    void triesX11WhereWaylandHasNoEgl() throws Exception {
        startScaledX11();
        startScaledWayland();
        environment.put("__EGL_VENDOR_LIBRARY_FILENAMES", folder.resolve("none").toString());
        assertEquals("X11", play("662x662"));
    }

    @Test
    void saysWhatToDoWithoutADisplay() throws Exception {
        environment.keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"));
        String said = play();
        assertTrue(said.matches("(?s)there is no display to open a window on .*help: run this on a desktop.*"), said);
    }

    @Test
    void saysWhatToDoWithoutOpenGlAndABundleShowsItInABox() throws Exception {
        try (Window window = Displays.openOrSkip("DesktopTest", 10, 10)) {
            window.setTitle("Asking for the driver");
            assumeTrue(GL11C.glGetString(GL11C.GL_VERSION).contains("Mesa"), "only Mesa can feign an old OpenGL");
        }
        environment.put("MESA_GL_VERSION_OVERRIDE", "2.1");
        Path boxes = recordMessageBoxes();
        String help = "(?s).*this display has no OpenGL 3.3 .*help: install or update the graphics driver.*";

        String said = play();
        assertTrue(said.matches(help), said);
        assertFalse(Files.exists(boxes));

        environment.put("JAVA_TOOL_OPTIONS", "-Djpackage.app-path=game");
        play();
        assertTrue(Files.readString(boxes).matches(help), Files.readString(boxes));
    }

    @Test
    void aBundleThatCrashesSaysSoInABox() throws Exception {
        Displays.openOrSkip("DesktopTest", 10, 10).close();
        Path boxes = recordMessageBoxes();
        environment.put("JAVA_TOOL_OPTIONS", "-Djpackage.app-path=game");
        play("crash");
        assertTrue(
                Files.readString(boxes).matches("(?s).*IllegalStateException: no .+lives.+ left.*"),
                Files.readString(boxes));
    }

    private void startScaledX11() throws Exception {
        Displays.assumeInstalled("Xvfb");
        Displays.assumeInstalled("xrdb");
        servers.add(start("Xvfb -displayfd 1 -screen 0 1280x720x24 -noreset -nolisten tcp".split(" ")));
        environment.put(
                "DISPLAY", ":" + servers.get(servers.size() - 1).inputReader().readLine());
        environment.remove("WAYLAND_DISPLAY");
        Path resources = Files.writeString(folder.resolve("resources"), "Xft.dpi: 192\n");
        assertEquals(0, start("xrdb", "-nocpp", "-merge", resources.toString()).waitFor());
    }

    private void startScaledWayland() throws Exception {
        Displays.assumeInstalled("weston");
        environment.put("XDG_RUNTIME_DIR", folder.toString());
        servers.add(start(
                "weston --backend=headless-backend.so --no-config --width=640 --height=360 --scale=2 --socket=test"
                        .split(" ")));
        while (!Files.exists(folder.resolve("test"))) {
            assertTrue(servers.get(servers.size() - 1).isAlive(), "Weston did not start");
            Thread.sleep(20);
        }
        environment.put("WAYLAND_DISPLAY", "test");
    }

    /** Puts a script in the place of the desktop's dialog program, and returns the file that it writes its arguments to. */
    private Path recordMessageBoxes() throws IOException {
        Path boxes = folder.resolve("boxes");
        Path script = Files.writeString(
                folder.resolve("zenity"),
                "#!/bin/sh\ncase \"$*\" in *--error*) echo \"$*\" >> '" + boxes + "';; esac\n");
        assertTrue(script.toFile().setExecutable(true));
        environment.put("PATH", folder + File.pathSeparator + environment.get("PATH"));
        environment.remove("XDG_SESSION_DESKTOP");
        return boxes;
    }

    private String play(String... sizes) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Player.class.getName()));
        command.addAll(List.of(sizes));
        Process game = start(command.toArray(String[]::new));
        String said = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(command.contains("crash") ? 1 : 0, game.waitFor());
        return said;
    }

    private Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.start();
    }
}
