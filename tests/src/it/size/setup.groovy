import dev.kiln.consumer.Consumer

def project = new Consumer(basedir, mavenHome, localRepositoryPath)
def add = '{ "action": "CallMethod", "method": "SetIntVar", "params": { "var": "intVar + 1" } }'
def waiting = (1..5000).collect { it % 5 == 0 ? '{ "action": "Yield" }' : add }
project.write('src/main/content/long.json', """{
  "numVolleys": 0, "numBulletsInVolley": 1, "shootDelay": 100, "bullets": ["shot"], "behaviour": "steps",
  "onStart": [${([add] * 5000).join(',\n')}]
}""")
project.write('src/main/content/steps.json', """{
  "only": [${waiting.join(',\n')}, { "action": "Log", "message": "counted \${intVar}" }, { "action": "Wait" }]
}""")
def rows = (0..<512).collect { y -> "<row>${(0..<512).collect { x -> (x & y) == 0 ? '*' : '.' }.join()}</row>" }
project.write('src/main/content/gasket.xml', "<sprite><bitmap>${rows.join('\n')}</bitmap></sprite>")
def cards = (1..5000).collect { /"c$it": { "kind": "card", "cost": $it, "actions": [{ "damage": $it }] }/ }
project.write('src/main/content/deck.json', "{ ${cards.join(',\n')} }")
return true
