<!-- Fast plain bullets, aimed: they live briefly, and many pass through the player. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>999</times>
      <action>
        <fire><direction>-24 + 2 * $rand</direction><speed>2.5 + $rand</speed><bullet/></fire>
        <repeat>
          <times>6</times>
          <action><fire><direction type="sequence">8</direction><speed type="sequence">0</speed><bullet/></fire></action>
        </repeat>
        <wait>6</wait>
      </action>
    </repeat>
  </action>
</bulletml>
