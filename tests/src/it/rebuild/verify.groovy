def builds = new File(basedir, 'build.log').text.split('Scanning for projects').drop(1)

assert builds[0].contains('Compiling')
assert builds[1].contains('Nothing to compile')
