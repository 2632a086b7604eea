# Kiln is built from its source here. Set the repository variable KILN_REPOSITORY to the owner/name of a copy of it.
name: build
on: [push, pull_request]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Require the variable KILN_REPOSITORY
        if: vars.KILN_REPOSITORY == ''
        run: exit 1
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.KILN_REPOSITORY }}
          path: .kiln-source
      - name: Install Kiln
        run: mvn -B -q -f .kiln-source install -Dquick -DskipTests
      - name: Check the content
        run: .kiln-source/kiln check src/main/content --format github
      - name: Test and bundle
        run: mvn -B verify kiln:bundle
      # An artifact loses the launcher's permission to run, and a tar file keeps it.
      - run: tar -czf target/linux.tar.gz -C target/bundle .
      - uses: actions/upload-artifact@v4
        with:
          name: "@name@-linux"
          path: target/linux.tar.gz
