package dev.kiln.cli;

import dev.kiln.runtime.Battle;
import dev.kiln.runtime.World;
import dev.kiln.runtime.content.UnitKind;
import picocli.CommandLine;

/** A unit and where it stands in the world, written {@code ID@X,Y} on the command line. */
record Placement(String id, Point at) {
    /** The team that faces the player's side. */
    private static final int TEAM = 1;

    /**
     * Spawns the unit.
     *
     * @throws IllegalArgumentException if it cannot stand there
     */
    void spawn(UnitKind kind, World world) {
        Battle battle = new Battle(world);
        battle.spawn(kind, TEAM, battle.tileX(at.x()), battle.tileY(at.y()));
    }

    static final class Converter implements CommandLine.ITypeConverter<Placement> {
        @Override
        public Placement convert(String text) {
            int mark = text.lastIndexOf('@');
            if (mark < 1) {
                throw new CommandLine.TypeConversionException(
                        "expected a unit's id and a point, such as boss/squid@0,40, but got `" + text + "`");
            }
            return new Placement(text.substring(0, mark), new Point.Converter().convert(text.substring(mark + 1)));
        }
    }
}
