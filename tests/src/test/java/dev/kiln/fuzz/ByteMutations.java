package dev.kiln.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** Damages a file of any format, as a slip of the hand or of a disk would. */
final class ByteMutations {
    /** Where the header of a binary format has its sizes. */
    private static final int HEADER = 64;

    private ByteMutations() {}

    static byte[] mutate(byte[] file, Dice dice) {
        String bytes = new String(file, StandardCharsets.ISO_8859_1);
        int from = dice.below(dice.oneIn(3) ? Math.min(HEADER, file.length) : file.length);
        int to = Math.min(file.length, from + 1 + dice.below(4));
        String middle = switch (dice.below(5)) {
            case 0 -> "";
            case 1 -> dice.word("( ) { } [ ] < > & ' \" \\ , . - $ # * 0 99999");
            case 2 -> dice.number();
            default ->
                String.valueOf((char) dice.pick(List.of(0, 0x7F, 0xFF, dice.below(256)))
                                .intValue())
                        .repeat(to - from);
        };
        return (bytes.substring(0, from) + middle + (dice.oneIn(10) ? "" : bytes.substring(to)))
                .getBytes(StandardCharsets.ISO_8859_1);
    }
}
