<!-- Every bullet has a script that is mostly waiting: it flies out, halts, turns to the player and leaves. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>999</times>
      <action><fire><direction type="sequence">137.5</direction><bulletRef label="lurker"/></fire><wait>2</wait></action>
    </repeat>
  </action>
  <bullet label="lurker">
    <speed>2</speed>
    <action>
      <wait>30 + 30 * $rand</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>60</wait>
      <changeDirection><direction>30 * $rand - 15</direction><term>1</term></changeDirection>
      <changeSpeed><speed>3</speed><term>1</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
