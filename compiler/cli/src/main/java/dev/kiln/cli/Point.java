package dev.kiln.cli;

import java.util.stream.Stream;
import picocli.CommandLine;

/** Two numbers, written {@code X,Y} on the command line. */
record Point(float x, float y) {
    static final class Converter implements CommandLine.ITypeConverter<Point> {
        @Override
        public Point convert(String text) {
            String[] parts = text.split(",", -1);
            if (parts.length != 2
                    || !Stream.of(parts)
                            .allMatch(part -> part.strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?"))) {
                throw new CommandLine.TypeConversionException(
                        "expected two numbers with a comma between them, such as 0,-50.5, but got `" + text + "`");
            }
            return new Point(Float.parseFloat(parts[0]), Float.parseFloat(parts[1]));
        }
    }
}
