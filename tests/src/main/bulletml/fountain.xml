<!-- Every bullet gains velocity in every tick. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>999</times>
      <action>
        <fire>
          <direction type="absolute">50 * $rand - 25</direction>
          <speed>2 + $rand</speed>
          <bullet><action><accel><vertical>9</vertical><term>240</term></accel></action></bullet>
        </fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
</bulletml>
