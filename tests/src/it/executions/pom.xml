<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>consumer</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent/pom.xml</relativePath>
  </parent>
  <artifactId>executions</artifactId>
  <description>Two executions side by side, and the parameters.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.kiln</groupId>
        <artifactId>kiln-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>bonus</id>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <package>bonus</package>
              <contentRoots>
                <contentRoot>src/bonus/patterns</contentRoot>
                <contentRoot>src/bonus/bullets</contentRoot>
              </contentRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
