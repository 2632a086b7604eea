import dev.kiln.consumer.Consumer

def project = new Consumer(basedir, mavenHome, localRepositoryPath)
['fire_ball', 'fireball', 'class', '1', 'String'].eachWithIndex { name, i ->
    project.write("src/main/content/${name}.json", """{ "numVolleys": 1, "numBulletsInVolley": ${17 + i}, "bullets": ["shot"] }""")
}
return true
