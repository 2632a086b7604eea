package dev.kiln.runtime.lwjgl;

import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;

import dev.kiln.runtime.play.Game;
import dev.kiln.runtime.play.GameLoop;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;

/**
 * A resizable window that plays games. Open one at a time, and use it on the main thread alone.
 *
 * <pre>{@code
 * try (Window window = Window.open("Dodge", 800, 800)) {
 *     window.play(new Dodge());
 * }
 * }</pre>
 */
public final class Window implements AutoCloseable {
    private static final double NANOS_PER_SECOND = 1e9;
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final long handle;
    private final Fullscreen fullscreen;
    private final Gamepads gamepads = new Gamepads(GLFW::glfwGetGamepadState);
    private final GlScreen screen = new GlScreen();
    /** Vertical sync paces the frames. This stops a loop from spinning without it, as when the window is hidden. */
    private final long shortestFrameNanos = (long) (0.9 * NANOS_PER_SECOND / DesktopWindows.fastestRefreshRate());

    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private boolean closed;

    private Window(long handle) {
        this.handle = handle;
        fullscreen = new Fullscreen(handle);
    }

    /**
     * Opens a window of this size, or a smaller one of the same shape if it would not fit the desktop. The size is in
     * the desktop's own units, so at a scale of 2 the window has twice as many pixels a side.
     *
     * <p>In a bundle that has no console, a failure to open is also shown in a message box, and so is any exception that is
     * never caught from then on.
     *
     * @throws NoWindowException if there is no display, or no OpenGL 3.3
     */
    public static Window open(String title, int width, int height) throws NoWindowException {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a window's width and height must be at least 1");
        }
        CrashDialog.watchForCrashes(title);
        try {
            return new Window(DesktopWindows.openWindow(title, width, height));
        } catch (NoWindowException e) {
            CrashDialog.showIfUnseen(title, String.valueOf(e.getMessage()));
            throw e;
        }
    }

    /** Changes the text of the title bar. */
    public void setTitle(String title) {
        requireOpen();
        glfwSetWindowTitle(handle, title);
    }

    /** Fills the monitor that the window is on, or goes back to a window. The player does the same with Alt+Enter. */
    public void setFullscreen(boolean on) {
        requireOpen();
        fullscreen.set(on);
    }

    /** Whether it fills a monitor. */
    public boolean isFullscreen() {
        requireOpen();
        return fullscreen.isOn();
    }

    /**
     * Runs a game, with a frame for each refresh of the display, until it quits, the user closes the window or the thread is
     * interrupted.
     */
    public void play(Game game) {
        requireOpen();
        GameLoop loop = new GameLoop(game);
        Controls.connect(handle, loop.input(), fullscreen);
        try {
            boolean wantedFullscreen = false;
            long previous = System.nanoTime();
            while (!glfwWindowShouldClose(handle) && !game.hasQuit()) {
                if (game.wantsFullscreen() != wantedFullscreen) {
                    wantedFullscreen = !wantedFullscreen;
                    fullscreen.set(wantedFullscreen);
                }
                long now = System.nanoTime();
                glfwPollEvents();
                gamepads.poll(loop.input());
                loop.advance((now - previous) / NANOS_PER_SECOND);
                show(loop);
                sleepUntil(now + shortestFrameNanos);
                previous = now;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Callbacks.glfwFreeCallbacks(handle);
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            screen.close();
            GL.setCapabilities(null);
            glfwDestroyWindow(handle);
            glfwTerminate();
        }
    }

    private void show(GameLoop loop) {
        glfwGetFramebufferSize(handle, width, height);
        if (width[0] > 0 && height[0] > 0) {
            screen.resize(width[0], height[0]);
            screen.clear();
            loop.draw(screen);
            glfwSwapBuffers(handle);
        }
    }

    /** On Windows, Java asks for a fine timer while it sleeps for whole milliseconds, but not while it parks. */
    private static void sleepUntil(long nanos) throws InterruptedException {
        Thread.sleep(Math.max(0, (nanos - System.nanoTime()) / NANOS_PER_MILLI));
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the window is closed");
        }
    }
}
