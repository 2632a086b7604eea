import dev.kiln.consumer.Consumer
import java.util.concurrent.atomic.AtomicInteger

def project = new Consumer(basedir, mavenHome, localRepositoryPath)
def output = {
    def paths = project.times('target').keySet().findAll { it.startsWith('generated-') && !it.contains('/.kiln-') }
    def bytes = paths.collectEntries { [it, project.file("target/$it").bytes.toList()] }
    assert project.file('target').deleteDir()
    bytes
}
def clean = output()
['Pattern_INDIGOInner.java', 'Pattern_LINE.java', 'Sprite_ICON.pixels'].each { name -> assert clean.keySet().any { it.endsWith(name) } }

def texts = project.file('src/main/content').listFiles().collectEntries { [it, it.getText('UTF-8')] }
[['UTF-8', '\r\n', 'tr', 'TR'], ['UTF-16LE', '\r\n', 'de', 'DE'], ['UTF-16BE', '\n', 'ar', 'EG']].each { encoding, lineEnd, language, country ->
    texts.each { file, text -> file.bytes = ('\uFEFF' + text.replace('\n', lineEnd)).getBytes(encoding) }
    project.withJavaOptions("-Duser.language=$language -Duser.country=$country -Dfile.encoding=ISO-8859-1").build('generate-sources')
    assert output() == clean
}
// A DOCTYPE is not opened, whether its file is missing or is on a server that listens.
new ServerSocket(0, 1, InetAddress.getByName('127.0.0.1')).withCloseable { server ->
    def doctypes = ['ICON.xml': 'sprite SYSTEM "missing.dtd"', 'LINE.xml': "bulletml SYSTEM 'http://127.0.0.1:$server.localPort/a.dtd'"]
    texts.each { file, text -> file.setText(text.replace('?>', "?><!DOCTYPE ${doctypes[file.name]}>"), 'UTF-8') }
    def visits = new AtomicInteger()
    Thread.startDaemon {
        try {
            while (true) server.accept().withCloseable { visits.incrementAndGet() }
        } catch (SocketException closed) {
        }
    }
    project.build('generate-sources')
    assert output() == clean
    assert visits.get() == 0
}
return true
