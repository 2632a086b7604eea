import dev.kiln.consumer.Consumer

def project = new Consumer(basedir, mavenHome, localRepositoryPath)
assert project.java('game.Game') == "${(1..21).toList()} true"

def classes = project.times('target/classes').keySet()
assert classes*.toLowerCase(Locale.ROOT).toSet().size() == classes.size()
