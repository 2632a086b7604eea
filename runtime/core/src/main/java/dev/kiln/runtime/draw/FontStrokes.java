package dev.kiln.runtime.draw;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The letterforms of the built-in font, as paths of a round pen.
 *
 * <p>Each line is a character, a space, and its paths, parted by commas. A point is two digits: x from 0 to 6, then y in
 * base 36. Descenders reach 0, the baseline is 3, small letters reach a, and capitals d.
 */
final class FontStrokes {
    static final int SMALL_HEIGHT = 10;
    static final int CAPITAL_HEIGHT = 13;

    private static final String CHARACTERS = """
            ! 3d 37,33 33
            " 2d 2a,4d 4a
            # 2c 14,5c 44,0a 6a,06 66
            $ 6b 5c 1c 0b 09 18 58 67 65 54 14 05,3e 32
            % 03 6d,0d 2d 2a 0a 0d,46 66 63 43 46
            & 63 1a 1c 2d 3d 4c 4a 06 04 13 43 67
            ' 3d 3a
            ( 4e 2b 25 42
            ) 2e 4b 45 22
            * 3c 36,0a 68,08 6a
            + 3b 35,08 68
            , 34 33 21
            - 18 58
            . 33 33
            / 12 5e
            0 23 05 0b 2d 4d 6b 65 43 23
            1 1b 3d 33,13 53
            2 0c 1d 5d 6c 69 05 03 63
            3 0c 1d 5d 6c 69 58 28,58 67 64 53 13 04
            4 53 5d 4d 07 06 66
            5 6d 0d 09 59 68 64 53 13 04
            6 5d 2d 0b 04 13 53 64 68 59 09
            7 0d 6d 6b 23
            8 18 09 0c 1d 5d 6c 69 58 18 07 04 13 53 64 67 58
            9 13 43 65 6c 5d 1d 0c 08 17 67
            : 39 39,33 33
            ; 39 39,34 33 21
            < 5c 18 54
            = 0a 6a,06 66
            > 1c 58 14
            ? 0c 1d 5d 6c 6a 38 36,33 33
            @ 53 13 04 0c 1d 5d 6c 66 36 3a 6a
            A 03 0a 2d 4d 6a 63,07 67
            B 03 0d 4d 5c 59 48,08 58 67 64 53 03
            C 6c 5d 1d 0c 04 13 53 64
            D 03 0d 4d 6b 65 43 03
            E 6d 0d 03 63,08 58
            F 6d 0d 03,08 58
            G 6c 5d 1d 0c 04 13 53 64 68 38
            H 0d 03,6d 63,08 68
            I 1d 5d,3d 33,13 53
            J 3d 6d 64 53 13 04 05
            K 0d 03,6d 28 08,28 63
            L 0d 03 63
            M 03 0d 38 6d 63
            N 03 0d 63 6d
            O 13 04 0c 1d 5d 6c 64 53 13
            P 03 0d 5d 6c 68 57 07
            Q 13 04 0c 1d 5d 6c 64 53 13,35 51
            R 03 0d 5d 6c 69 58 08,38 63
            S 6c 5d 1d 0c 09 18 58 67 64 53 13 04
            T 0d 6d,3d 33
            U 0d 04 13 53 64 6d
            V 0d 33 6d
            W 0d 13 39 53 6d
            X 0d 63,6d 03
            Y 0d 38 6d,38 33
            Z 0d 6d 03 63
            [ 4e 2e 22 42
            \\ 1e 52
            ] 2e 4e 42 22
            ^ 1a 3d 5a
            _ 01 61
            ` 2d 4b
            a 1a 5a 69 63,67 17 06 04 13 43 65
            b 0d 03 53 64 69 5a 0a
            c 69 5a 1a 09 04 13 53 64
            d 6d 63 13 04 09 1a 6a
            e 53 13 04 09 1a 5a 69 67 07
            f 6d 3d 2c 23,09 59
            g 64 14 05 09 1a 6a 61 50 10
            h 0d 03,0a 5a 69 63
            i 1a 3a 33,13 53,3d 3d
            j 2a 4a 41 30 10,4d 4d
            k 0d 03,5a 27 07,27 63
            l 1d 3d 34 43 53
            m 03 0a 5a 69 63,3a 34
            n 03 0a 5a 69 63
            o 13 04 09 1a 5a 69 64 53 13
            p 00 0a 5a 69 64 53 03
            q 60 6a 1a 09 04 13 63
            r 1a 13,18 3a 5a 69
            s 5a 1a 09 08 17 56 65 64 53 03
            t 2d 24 33 53,0a 5a
            u 0a 04 13 63 6a
            v 0a 33 6a
            w 0a 13 38 53 6a
            x 0a 63,6a 03
            y 0a 05 14 64,6a 61 50 10
            z 0a 6a 03 63
            { 5e 4e 3d 39 18 37 33 42 52
            | 3e 32
            } 1e 2e 3d 39 58 37 33 22 12
            ~ 08 19 29 47 57 68
            ¡ 3a 3a,36 30
            ¿ 61 50 10 01 03 35 37,3a 3a
            £ 5c 4d 2d 1c 13,03 63,08 48
            € 6d 2d 1c 14 23 63,09 49,07 47
            ° 2d 4d 4a 2a 2d
            · 38 38
            × 1a 56,16 5a
            – 08 68
            — 08 68
            ’ 3d 2a
            … 03 03,33 33,63 63
            ß 03 0c 1d 4d 5c 5a 38 66 64 53 33
            æ 1a 5a 69 67 17 06 04 13 63,3a 33
            Æ 03 0b 2d 6d,3d 33 63,08 68
            ø 13 04 09 1a 5a 69 64 53 13,02 6b
            Ø 13 04 0c 1d 5d 6c 64 53 13,02 6e
            ı 1a 3a 33,13 53
            ł 1d 3d 34 43 53,17 5a
            Ł 1d 13 63,07 4a
            ← 68 08,3b 08 35
            ↑ 34 3c,09 3c 69
            → 08 68,3b 68 35
            ↓ 3c 34,07 34 67
            ♥ 34 09 0b 1c 2c 3a 4c 5c 6b 69 34
            \ufffd 03 0d 6d 63 03
            """;

    /** Combining marks, placed for a small letter. */
    private static final String MARKS = """
            \u0300 2e 4c
            \u0301 2c 4e
            \u0302 1c 3e 5c
            \u0303 1c 2d 4c 5d
            \u0304 1c 5c
            \u0306 1e 2c 4c 5e
            \u0307 3d 3d
            \u0308 1d 1d,5d 5d
            \u030a 2c 2e 4e 4c 2c
            \u030b 1c 2e,4c 5e
            \u030c 1e 3c 5e
            \u0327 33 41 30 20
            \u0328 53 41 50 60
            """;

    /** The last code point of Latin Extended-A. */
    private static final char LAST_ACCENTED = 0x17F;

    /** A straight stroke of the pen. */
    record Stroke(int fromX, int fromY, int toX, int toY) {
        Stroke raised(int by) {
            return new Stroke(fromX, fromY + by, toX, toY + by);
        }
    }

    private FontStrokes() {}

    /** Every character of the font, with accented letters put together from their parts. */
    static Map<Character, List<Stroke>> all() {
        Map<Character, List<Stroke>> letters = parse(CHARACTERS);
        Map<Character, List<Stroke>> marks = parse(MARKS);
        for (char accented = 'À'; accented <= LAST_ACCENTED; accented++) {
            String parts = Normalizer.normalize(String.valueOf(accented), Normalizer.Form.NFD);
            char base = parts.charAt(0);
            List<Stroke> letter = letters.get(base == 'i' ? 'ı' : base);
            List<Stroke> mark = marks.get(parts.charAt(parts.length() - 1));
            if (letter != null && mark != null) {
                int lift = top(mark) > SMALL_HEIGHT && top(letter) > SMALL_HEIGHT ? CAPITAL_HEIGHT - SMALL_HEIGHT : 0;
                letters.put(
                        accented,
                        Stream.concat(letter.stream(), mark.stream().map(stroke -> stroke.raised(lift)))
                                .collect(Collectors.toList()));
            }
        }
        return letters;
    }

    private static int top(List<Stroke> strokes) {
        return strokes.stream()
                .mapToInt(stroke -> Math.max(stroke.fromY(), stroke.toY()))
                .max()
                .orElse(0);
    }

    private static Map<Character, List<Stroke>> parse(String table) {
        Map<Character, List<Stroke>> parsed = new TreeMap<>();
        for (String line : table.split("\n", 0)) {
            List<Stroke> strokes = new ArrayList<>();
            for (int at = 2; at + 2 < line.length(); at += 3) {
                if (line.charAt(at + 2) == ' ') {
                    strokes.add(
                            new Stroke(digit(line, at), digit(line, at + 1), digit(line, at + 3), digit(line, at + 4)));
                }
            }
            parsed.put(line.charAt(0), strokes);
        }
        return parsed;
    }

    private static int digit(String line, int at) {
        return Character.digit(line.charAt(at), Character.MAX_RADIX);
    }
}
