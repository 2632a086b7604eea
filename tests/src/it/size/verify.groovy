import dev.kiln.consumer.Consumer

def project = new Consumer(basedir, mavenHome, localRepositoryPath)
assert project.java('game.Game').readLines() == ['counted 9000', "${3**9} solid pixels", '5000 cards, from deck.c1 to deck.c5000']*.toString()
