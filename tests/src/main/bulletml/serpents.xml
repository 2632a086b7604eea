<!-- Every bullet turns in every tick, to one side and then the other. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>999</times>
      <action>
        <fire>
          <direction type="sequence">47</direction>
          <speed>1.5</speed>
          <bullet><actionRef label="bend"><param>3</param></actionRef></bullet>
        </fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
  <action label="bend">
    <changeDirection><direction type="sequence">$1</direction><term>30</term></changeDirection>
    <wait>30</wait>
    <actionRef label="bend"><param>0 - $1</param></actionRef>
  </action>
</bulletml>
