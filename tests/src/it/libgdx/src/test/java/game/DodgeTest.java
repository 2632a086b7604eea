package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The headless backend has no OpenGL, so the game is given one that does nothing, and a batch that counts its quads. */
class DodgeTest {
    private int quads;

    @Test
    void aPlayerWhoStandsStillIsHitByEachRingAndTheBulletsAreDrawn() throws Exception {
        CompletableFuture<Dodge> ended = new CompletableFuture<>();
        new HeadlessApplication(new Dodge() {
            @Override
            Batch newBatch() {
                Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> ended.completeExceptionally(e));
                Gdx.gl = Gdx.gl20 = standIn(GL20.class, method -> {});
                return standIn(Batch.class, method -> quads += method.equals("draw") ? 1 : 0);
            }

            @Override
            public void dispose() {
                super.dispose();
                ended.complete(this);
            }
        });

        Dodge game = ended.get(60, TimeUnit.SECONDS);
        assertEquals(0, game.lives);
        assertEquals(30, game.score);
        assertTrue(quads > 3 * 24, quads + " quads");
    }

    /** An object that tells of each call by its method's name, and answers zero. */
    private static <T> T standIn(Class<T> type, Consumer<String> called) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> {
            called.accept(method.getName());
            Class<?> result = method.getReturnType();
            return result == void.class ? null : Array.get(Array.newInstance(result, 1), 0);
        }));
    }
}
