package dev.kiln.compiler.shooter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.compiler.Sandbox;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the compiler says of enemies, items, ships, stages and their scenarios that are wrong. */
final class StageMistakesTest {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    /** In each case {@code ^} marks the place of the one mistake, and single quotes stand for double. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        bad-value        | {'kind': 'enemy', 'path': {'through': ^[[0, 0]], 'time': 1}}
        bad-value        | {'kind': 'enemy', 'path': {'through': ^[[1, 2], [1, 2]], 'time': 1}}
        bad-value        | {'kind': 'enemy', 'path': {'bezier': ^[[0, 0], [1, 1], [2, 0], [3, 1], [4, 0]], 'time': 1}}
        bad-value        | {'kind': 'enemy', 'path': {'through': [[0, 0], [1, 1]], 'time': ^0}}
        missing-property | {'kind': 'enemy', 'path': ^{'through': [[0, 0], [1, 1]]}}
        missing-property | {'kind': 'enemy', 'path': ^{'time': 1}}
        conflict         | {'kind': 'enemy', 'path': {'through': [[0, 0], [1, 1]], 'bezier': ^[[0, 0], [1, 1]], 'time': 1}}
        wrong-type       | {'kind': 'enemy', 'path': {'through': [[0, 0], ^[1]], 'time': 1}}
        missing-property | {'kind': 'enemy', 'phases': [{'hp': 1}, ^{'name': 'x'}]}
        missing-property | {'kind': 'enemy', 'phases': [{'hp': 1, 'invulnerable': ^true}]}
        bad-value        | {'kind': 'enemy', 'phases': [{'hp': ^0}]}
        bad-value        | {'kind': 'enemy', 'phases': ^[]}
        conflict         | {'kind': 'enemy', 'hp': ^5, 'phases': [{'hp': 1}]}
        unknown-id       | {'kind': 'enemy', 'phases': [{'hp': 1, 'cancelInto': ^'gone'}]}
        unknown-id       | {'kind': 'enemy', 'patterns': [^'gone']}
        unknown-id       | {'kind': 'enemy', 'drops': {^'gone': 1}}
        wrong-kind       | {'kind': 'enemy', 'drops': {^'foe': 1}}
        missing-property | ^{'kind': 'item'}
        bad-value        | {'kind': 'ship', 'lives': ^0}
        unknown-id       | {'kind': 'ship', 'guns': [^'gone']}
        no-effect        | {'kind': 'ship', 'pixelSize': ^2}
        suspicious       | {'s': {'kind': 'ship', 'guns': [^'.p']}, 'p': {'bullets': ['misc/bullet/bulletml']}}
        suspicious       | {'s': {'kind': 'ship', 'bomb': ^'.p'}, 'p': {'bullets': ['misc/bullet/bulletml']}}
        unknown-name     | {'kind': 'enemy', 'sprite': 'sprites/circle/star', 'animation': ^'walk'}
        unknown-name     | {'kind': 'enemy', 'phases': [{'hp': 1, 'onStart': [{'action': 'CallMethod', 'method': ^'Animate', 'params': {'name': 'rage'}}]}]}
        no-effect        | {'c': {'kind': 'card', 'actions': [{'look': ^'.b'}]}, 'b': {'shapeType': 'Trail', 'keyframes': [{'width': 1}]}}
        bad-value        | {'kind': 'stage', 'size': ^[0, 9]}
        unknown-id       | {'kind': 'stage', 'timeline': [{'at': 1, 'spawn': ^'gone', 'pos': [0, 0]}]}
        missing-property | {'kind': 'stage', 'timeline': [^{'at': 1, 'spawn': 'foe'}]}
        missing-property | {'kind': 'stage', 'timeline': [^{'spawn': 'foe', 'pos': [0, 0]}]}
        missing-property | {'kind': 'stage', 'timeline': [^{'at': 1, 'run': '', 'wait': true}]}
        bad-value        | {'kind': 'stage', 'timeline': [{'at': ^-1, 'run': ''}]}
        no-effect        | {'kind': 'stage', 'timeline': [{'at': 1, 'spawn': 'foe', 'pos': [0, 0], 'every': ^1}]}
        no-effect        | {'damage': ^2, 'keyframes': [{'sprite': 'sprites/circle/simple', 'radius': 1}]}
        bad-value        | {'kind': 'scenario', 'seed': ^[], 'steps': ''}
        unknown-name     | {'kind': 'scenario', 'hosts': {^'game': {}}, 'steps': ''}
        conflict         | {'kind': 'scenario', 'size': ^[9, 9], 'arena': {}, 'steps': ''}
        """)
    void aMistakeIsReportedAtItsPlace(String code, String marked) {
        sandbox.write("foe.json", "{ \"kind\": \"enemy\" }")
                .write("a.json", marked.replace("^", "").replace('\'', '"'));
        assertEquals(
                List.of("a.json:1:" + (marked.indexOf('^') + 1) + " " + code), sandbox.problems(), sandbox::report);
    }
}
