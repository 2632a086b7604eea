package dev.kiln.cli;

import dev.kiln.cli.stage.Act;
import dev.kiln.runtime.World;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "trace", description = "Prints the state after each tick, as CSV.")
final class TraceCommand extends StageCommand {
    @Option(names = "--every", paramLabel = "N", description = "Prints only every Nth tick.")
    int every = 1;

    @Override
    void run(List<Act> acts) {
        requireAtLeast(1, every, "--every");
        out().print("id,tick,bullet,x,y,angle,size,opacity,keyframe\n");
        for (Act act : acts) {
            World world = newWorld(act);
            act.start(world);
            while (world.ticks() < ticks) {
                world.tick();
                if (world.ticks() % every == 0) {
                    world.forEachBullet(bullet -> Csv.row(
                            out(),
                            act.id(),
                            world.ticks(),
                            bullet.kind().id(),
                            bullet.x(),
                            bullet.y(),
                            bullet.facingAngle(),
                            bullet.size(),
                            bullet.opacity(),
                            bullet.keyNum()));
                }
            }
        }
    }
}
