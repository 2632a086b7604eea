import dev.kiln.consumer.Consumer

def project = new Consumer(basedir, mavenHome, localRepositoryPath)
assert project.java('game.Game').readLines() == ['counted 9000']
