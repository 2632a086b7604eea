import dev.kiln.consumer.Consumer

def project = new Consumer(basedir, mavenHome, localRepositoryPath)
def generated = 'target/generated-sources/kiln'
def exists = { String path -> project.file(path).exists() }
assert exists('target/classes/content/internal/Pattern_Ring.class')
assert exists('target/classes/bonus/internal/Pattern_Gift.class')

// Each execution deletes only its own, even when it is renamed and moves to another package.
project.write("$generated/bonus/internal/Foreign.java", 'package bonus.internal; class Foreign {}')
def pom = project.file('pom.xml')
pom.text = pom.text.replace('<id>bonus', '<id>extra').replace('<package>bonus', '<package>extra')
project.build('compile')
assert exists('target/classes/content/internal/Pattern_Ring.class')
assert exists('target/classes/extra/internal/Pattern_Gift.class')
assert project.times("$generated/bonus").keySet() == ['internal/Foreign.java'] as Set
assert project.times('target/classes/bonus').keySet() == ['internal/Foreign.class'] as Set

// Kiln's own loader shows an edit, although older classes of the same names are on the class path.
project.build('compile', '-Dkiln.packageName=kiln.content')
assert exists('target/classes/kiln/content/internal/Pattern_Ring.class')
project.write('src/main/content/ring.json', '{ "numVolleys": 1, "numBulletsInVolley": 9, "bullets": ["shot"] }')
assert project.java('dev.kiln.cli.Kiln', 'trace', 'src/main/content', 'ring', '--ticks', '1').count('ring,1,shot') == 9

// A warning is shown on every build, and fails one only on request.
project.write('src/main/content/ring.json', '{ "numVolleys": 1, "numVolleys": 2, "bullets": ["shot"] }')
def log = project.build('generate-sources', 'kiln:generate', 'kiln:help', '-Ddetail', '-Dgoal=bundle')
assert log.count('warning[duplicate-key]') == 2
assert log.contains('mainClass')
assert project.failingBuild('generate-sources', '-Dkiln.failOnWarning').contains('1 warning, and failOnWarning is set')

project.write('src/main/content/ring.json', '{')
assert project.failingBuild('kiln:check').contains('error[syntax]')
assert project.build('generate-sources', '-Dkiln.skip').contains('Skipped')

assert project.file('src/main/content/ring.json').delete()
pom.text = pom.text.replace('<package>extra', '<package>content')
assert project.failingBuild('generate-sources').contains('the executions content and extra both write the package content')
