import dev.kiln.consumer.Consumer

def project = new Consumer(basedir, mavenHome, localRepositoryPath)
def output = {
    def paths = project.times('target').keySet().findAll { it.startsWith('generated-') && !it.contains('/.kiln-') }
    def bytes = paths.collectEntries { [it, project.file("target/$it").bytes.toList()] }
    assert project.file('target').deleteDir()
    bytes
}
def clean = output()
assert clean.keySet().any { it.endsWith('Pattern_INDIGOInner.java') }

def texts = project.file('src/main/content').listFiles().collectEntries { [it, it.getText('UTF-8')] }
[['UTF-8', '\r\n', 'tr', 'TR'], ['UTF-16LE', '\r\n', 'de', 'DE'], ['UTF-16BE', '\n', 'ar', 'EG']].each { encoding, lineEnd, language, country ->
    texts.each { file, text -> file.bytes = ('\uFEFF' + text.replace('\n', lineEnd)).getBytes(encoding) }
    project.withJavaOptions("-Duser.language=$language -Duser.country=$country -Dfile.encoding=ISO-8859-1").build('generate-sources')
    assert output() == clean
}
return true
