def report = new File(basedir, 'target/surefire-reports/TEST-game.DodgeTest.xml').text
assert report =~ 'tests="1" errors="0" skipped="0" failures="0"'

def classPath = (report =~ 'name="surefire.test.class.path" value="([^"]*)"')[0][1]
assert classPath.findAll(~'kiln-[a-z-]+(?=-\\d[^/\\\\]*\\.jar)') == ['kiln-runtime']
