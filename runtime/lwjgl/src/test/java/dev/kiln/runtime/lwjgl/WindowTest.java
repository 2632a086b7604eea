package dev.kiln.runtime.lwjgl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kiln.runtime.draw.Screen;
import dev.kiln.runtime.play.Game;
import dev.kiln.runtime.play.Input;
import dev.kiln.runtime.play.Key;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.opengl.GL11C;

@EnabledOnOs(value = OS.LINUX, disabledReason = "these tests drive an X server")
@Timeout(60)
class WindowTest {
    /** Notes its events, and quits on Escape or when it has waited too long. */
    private static final class Listener implements Game {
        final List<String> events = new ArrayList<>();
        String size = "";
        String pointer = "";
        int ticksLeft = 30 * 60;

        @Override
        public void tick(Input input) {
            for (int i = 0; i < input.eventCount(); i++) {
                events.add((input.isPress(i) ? "+" : "-") + input.eventKey(i));
            }
            pointer = input.pointerX(20, 20) + "," + input.pointerY(20, 20);
            ticksLeft = input.wasReleased(Key.ESCAPE) ? 0 : ticksLeft - 1;
        }

        @Override
        public void draw(Screen screen, float alpha) {
            size = screen.width() + "x" + screen.height();
        }

        @Override
        public boolean hasQuit() {
            return ticksLeft == 0;
        }
    }

    /** Says why it has no window. */
    static final class Opener {
        public static void main(String[] arguments) {
            try {
                Window.open("Opener", 10, 10).close();
            } catch (NoWindowException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    @Test
    void realEventsReachTheGame() throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> new File(folder, "xdotool").canExecute()),
                "xdotool is not installed");
        assumeTrue(System.getenv("WAYLAND_DISPLAY") == null, "xdotool cannot drive a Wayland window");
        Listener game = new Listener();
        String title = "WindowTest" + ProcessHandle.current().pid();
        try (Window window = Displays.openOrSkip(title, 100, 100)) {
            String script =
                    "xdotool search --sync --name " + title + " windowsize --sync %1 400 200 windowfocus --sync %1"
                            + " mousemove --sync --window %1 250 20 click --window 0 3 key --window 0 w 7 F5 Left Escape";
            Process user = new ProcessBuilder(script.split(" ")).start();
            window.play(game);
            assertEquals(0, user.waitFor());
        }
        assertEquals(
                "+MOUSE_RIGHT -MOUSE_RIGHT +W -W +NUM7 -NUM7 +F5 -F5 +LEFT -LEFT +ESCAPE -ESCAPE",
                String.join(" ", game.events));
        assertEquals("400x200", game.size);
        assertEquals("5.0,8.0", game.pointer);
    }

    @Test
    void saysWhatToDoWithoutADisplay() throws Exception {
        String said = run(
                environment -> environment.keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")));
        assertTrue(said.matches("(?s)there is no display to open a window on .*help: run this on a desktop.*"), said);
    }

    @Test
    void saysWhatToDoWithoutOpenGl() throws Exception {
        try (Window window = Displays.openOrSkip("WindowTest", 10, 10)) {
            window.setTitle("Asking for the driver");
            assumeTrue(
                    org.lwjgl.opengl.GL11C.glGetString(GL11C.GL_VERSION).contains("Mesa"),
                    "only Mesa can feign an old OpenGL");
        }
        String said = run(environment -> environment.put("MESA_GL_VERSION_OVERRIDE", "2.1"));
        assertTrue(
                said.matches("(?s)this display has no OpenGL 3.3 .*help: install or update the graphics driver.*"),
                said);
    }

    private static String run(Consumer<Map<String, String>> environment) throws Exception {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Opener.class.getName());
        environment.accept(java.environment());
        Process process = java.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor());
        return said;
    }
}
