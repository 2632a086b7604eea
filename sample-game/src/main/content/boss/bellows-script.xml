<?xml version="1.0"?>
<!-- The second phase: two jets sweep to and fro, and seeds drift out, stop and burst towards the player. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="topJets">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="sweep"><param>1</param></actionRef>
        <actionRef label="sweep"><param>-1</param></actionRef>
      </action>
    </repeat>
  </action>

  <action label="topSeeds">
    <repeat>
      <times>9999</times>
      <action>
        <wait>150 - 60 * $rank</wait>
        <fire><direction type="absolute">100</direction><bulletRef label="seed"/></fire>
        <fire><direction type="absolute">260</direction><bulletRef label="seed"/></fire>
      </action>
    </repeat>
  </action>

  <action label="sweep">
    <fire><direction type="absolute">180 + 80 * $1</direction><speed>1.3</speed><bullet/></fire>
    <repeat>
      <times>13</times>
      <action>
        <wait>5</wait>
        <fire><direction type="sequence">-12.5 * $1</direction><speed type="sequence">0.04</speed><bullet/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="seed">
    <speed>3.4</speed>
    <action>
      <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
      <wait>80</wait>
      <fire><direction type="aim">0</direction><speed>1.2</speed><bullet/></fire>
      <repeat>
        <times>17</times>
        <action><fire><direction type="sequence">20</direction><speed>1.2</speed><bullet/></fire></action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
