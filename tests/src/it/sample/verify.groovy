import java.util.zip.ZipFile

def bundle = new File(basedir, 'target/bundle')
def jars = []
bundle.eachFileRecurse { if (it.name.endsWith('.jar') && it.parentFile.name == 'app') jars << it }

// It ships the game, the runtime and LWJGL, and no library that could read content.
assert jars*.name.every { it ==~ /game\.jar|dev\.kiln\.kiln-(sample-game|runtime|raster|lwjgl)-.*|org\.lwjgl\..*/ }

def scripts = []
new File(sampleContent).eachFileRecurse {
    if (it.name.endsWith('.json')) scripts += it.getText('ISO-8859-1').findAll(/[a-z]\w*\([^"\n]{8,}\)/)
    if (it.name.endsWith('.xml')) scripts += it.getText('ISO-8859-1').findAll(/<\w+ [^<>\n]{8,}>/)
}
def classes = []
jars.findAll { it.name.startsWith('dev.kiln') }.each { jar ->
    new ZipFile(jar).withCloseable { zip ->
        zip.entries().findAll { !it.directory && !it.name.startsWith('META-INF/') }.each { entry ->
            classes << entry.name
            def bytes = zip.getInputStream(entry).getText('ISO-8859-1')
            def parsers = bytes.findAll(~'com/fasterxml|org/antlr|org/xml|javax/xml|javax/script|dev/kiln/(compiler|grammar)')
            def text = bytes.findAll(/"keyframes"|"action"|<bulletml|<\?xml/) + scripts.findAll { bytes.contains(it) }
            assert !(entry.name ==~ /(?i).*\.(json|xml)/)
            assert parsers.isEmpty() && text.isEmpty() : "$entry.name holds $parsers $text"
        }
    }
}

// Every kind of content ships as classes, but for the scenarios.
def kinds = classes.findResults { it.find(~'^dev/kiln/sample/content/internal/([A-Za-z]+)_') { all, kind -> kind } } as Set
assert kinds.containsAll(['Pattern', 'Bullet', 'Sprite', 'Game', 'Card', 'Unit']) && !kinds.contains('Scenario')
assert scripts.size() > 100
