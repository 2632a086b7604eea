import dev.kiln.consumer.Bundle

assert new File(basedir, 'build.log').text.contains('Failures: 0, Errors: 0, Skipped: 0')

// The bundle plays from anywhere.
def moved = new File(basedir, 'somewhere else')
assert new File(basedir, 'my game/target/bundle').renameTo(moved)
Bundle.assertPlays(moved, 'my-game')
