import dev.kiln.cli.Kiln

def out = new PrintWriter(System.out)
assert Kiln.run(out, out, 'new', new File(basedir, 'my game').path) == 0
