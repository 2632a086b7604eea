<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>consumer</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent/pom.xml</relativePath>
  </parent>
  <artifactId>sample</artifactId>
  <description>The sample game, as it is shipped.</description>

  <properties>
    <kiln.mainClass>dev.kiln.sample.Main</kiln.mainClass>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kiln</groupId>
      <artifactId>kiln-sample-game</artifactId>
      <version>@project.version@</version>
    </dependency>
  </dependencies>
</project>
