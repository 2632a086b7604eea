import dev.kiln.cli.Kiln

def game = new File(basedir, 'my game')
def out = new PrintWriter(System.out)
assert Kiln.run(out, out, 'new', game.path) == 0

// Follows the tutorial: saves each of its content files, and makes its edit to the game.
def page = new File(tutorial).getText('UTF-8')
page.findAll(~'(?s)```json\n(// (\\S+)\n.*?)```') { fence, text, path ->
    def file = new File(game, "src/main/content/$path")
    file.parentFile.mkdirs()
    file.setText(text, 'UTF-8')
}
page.findAll(~'`(\\S+\\.java)`:\n\n```diff\n-(.*)\n\\+(.*)\n```') { fence, path, before, after ->
    def file = new File(game, path)
    assert file.text.contains(before)
    file.text = file.text.replace(before, after)
}
assert new File(game, 'src/main/java/game/Dodge.java').text.contains('FLOWER')
