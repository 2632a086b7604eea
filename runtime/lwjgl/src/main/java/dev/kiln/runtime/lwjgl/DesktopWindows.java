package dev.kiln.runtime.lwjgl;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** Gets a window with an OpenGL context from the desktop, or says why there is none to be had. */
final class DesktopWindows {
    private static final int USUAL_REFRESH_RATE = 60;
    /** The most of the desktop that a new window takes, which leaves room for its frame. */
    private static final float ROOM = 0.92f;

    private DesktopWindows() {}

    /** Returns GLFW's handle of a new window, whose context is current. */
    static long openWindow(String title, int width, int height) throws NoWindowException {
        if (Platform.get() != Platform.LINUX) {
            return openOn(GLFW_ANY_PLATFORM, title, width, height);
        }
        // Left to try Wayland where there is none, GLFW has its library print an error that misleads.
        if (System.getenv("WAYLAND_DISPLAY") != null) {
            try {
                return openOn(GLFW_PLATFORM_WAYLAND, title, width, height);
            } catch (NoWindowException e) {
                // Wayland needs EGL, which may be missing or broken where X11's GLX works.
                if (System.getenv("DISPLAY") == null) {
                    throw e;
                }
            }
        }
        return openOn(GLFW_PLATFORM_X11, title, width, height);
    }

    private static long openOn(int platform, String title, int width, int height) throws NoWindowException {
        connect(platform);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        float scale = scaleToFit(width, height);
        long window = glfwCreateWindow(
                Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale)), title, NULL, NULL);
        if (window == NULL) {
            String cause = lastError();
            glfwTerminate();
            throw new NoWindowException(
                    "this display has no OpenGL 3.3",
                    cause,
                    "install or update the graphics driver; on Debian and Ubuntu, libgl1 and libgl1-mesa-dri will do");
        }
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
        glfwSwapInterval(1);
        return window;
    }

    /** Refreshes a second of the fastest monitor, since a window may be dragged to any. */
    static int fastestRefreshRate() {
        int fastest = USUAL_REFRESH_RATE;
        PointerBuffer monitors = glfwGetMonitors();
        while (monitors != null && monitors.hasRemaining()) {
            GLFWVidMode mode = glfwGetVideoMode(monitors.get());
            fastest = Math.max(fastest, mode == null ? 0 : mode.refreshRate());
        }
        return fastest;
    }

    private static void connect(int platform) throws NoWindowException {
        try {
            glfwInitHint(GLFW_PLATFORM, platform);
            if (!glfwInit()) {
                throw new NoWindowException(
                        "there is no display to open a window on",
                        lastError(),
                        "run this on a desktop; on a Linux server, xvfb-run provides a display");
            }
        } catch (LinkageError | IllegalStateException e) {
            throw new NoWindowException(
                    "LWJGL cannot start",
                    String.valueOf(e.getCause() == null ? e : e.getCause()),
                    "its natives for this system must be on the class path, and macOS needs java -XstartOnFirstThread");
        }
    }

    private static float scaleToFit(int width, int height) {
        long monitor = glfwGetPrimaryMonitor();
        if (monitor == NULL) {
            return 1;
        }
        int[] roomWidth = {0};
        int[] roomHeight = {0};
        glfwGetMonitorWorkarea(monitor, null, null, roomWidth, roomHeight);
        // A window is asked for in scaled units. Only macOS measures the monitor in them too; the others count its
        // pixels.
        float[] scaleX = {1};
        float[] scaleY = {1};
        if (glfwGetPlatform() != GLFW_PLATFORM_COCOA) {
            glfwGetMonitorContentScale(monitor, scaleX, scaleY);
        }
        float fit = ROOM * Math.min(roomWidth[0] / scaleX[0] / width, roomHeight[0] / scaleY[0] / height);
        return fit > 0 ? Math.min(1, fit) : 1;
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return String.valueOf(MemoryUtil.memUTF8Safe(description.get(0)));
        }
    }
}
