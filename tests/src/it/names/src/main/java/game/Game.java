package game;

import content.Patterns;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.Pattern;
import dev.kiln.runtime.event.WorldListener;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Prints how many bullets each pattern fires, and whether the logged text is as it was written. */
class Game {
    public static void main(String[] arguments) throws IllegalAccessException {
        List<Integer> counts = new ArrayList<>();
        List<String> logged = new ArrayList<>();
        for (Field constant : Patterns.class.getFields()) {
            World world = World.builder().build();
            world.setListener(new WorldListener() {
                @Override
                public void log(String message) {
                    logged.add(message);
                }
            });
            world.spawn((Pattern) constant.get(null), 0, 0, 0);
            world.tick();
            counts.add(world.bulletCount());
        }
        counts.sort(null);
        System.out.print(counts + " " + logged.equals(List.of("\\u000a */ \" $L 弾\nend")));
    }
}
