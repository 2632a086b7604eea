package dev.kiln.runtime.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.collision.TargetGrid;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class TargetsTest {
    private static final class Post extends Target {
        Post(float x) {
            super(BODIES);
            place(x, 0, 1);
        }

        void moveTo(float x) {
            place(x, 0, 1);
        }

        @Override
        public void hit(Bullet bullet) {}
    }

    @Test
    void findsATargetWhereAHitHasMovedIt() {

        TargetGrid targets = new TargetGrid();
        List<Post> posts =
                IntStream.range(0, 400).mapToObj(i -> new Post(100f * i)).toList();
        posts.forEach(targets::add);
        for (Post post : posts) {
            float x = post.x();
            assertEquals(List.of(post), targets.near(Target.BODIES, x - 1, -1, x + 1, 1));
            post.moveTo(39_950 - x);
            targets.moved(post);
            assertEquals(List.of(), targets.near(Target.BODIES, x - 1, -1, x + 1, 1));
            assertEquals(List.of(post), targets.near(Target.BODIES, post.x() - 1, -1, post.x() + 1, 1));
        }
    }
}
