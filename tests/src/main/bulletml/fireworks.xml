<!-- Shells that slow down, wait and burst into plain bullets. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>999</times>
      <action>
        <fire><direction type="absolute">360 * $rand</direction><bulletRef label="shell"><param>12</param></bulletRef></fire>
        <wait>10</wait>
      </action>
    </repeat>
  </action>
  <bullet label="shell">
    <speed>3</speed>
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>55</wait>
      <repeat>
        <times>$1</times>
        <action><fire><direction type="sequence">360 / $1</direction><speed>1.4</speed><bullet/></fire></action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
