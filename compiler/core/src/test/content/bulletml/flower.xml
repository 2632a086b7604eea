<!-- Every kind of step at once, with calls under way and changes part done in most ticks. -->
<bulletml>
  <action label="top">
    <changeDirection><direction type="sequence">3</direction><term>500</term></changeDirection>
    <changeSpeed><speed>0.5</speed><term>40</term></changeSpeed>
    <repeat><times>60</times><actionRef label="ring"><param>4 + 4 * $rank</param></actionRef></repeat>
  </action>
  <action label="ring">
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">360 / $1 + 1</direction>
          <bulletRef label="petal"><param>1 + $rand</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>9</wait>
  </action>
  <bullet label="petal">
    <speed>$1</speed>
    <action>
      <changeDirection><direction type="relative">100</direction><term>37</term></changeDirection>
      <changeSpeed><speed>0.3</speed><term>23</term></changeSpeed>
      <wait>30 + 9 * $rand</wait>
      <accel><horizontal type="sequence">0.01</horizontal><vertical>$1</vertical><term>50</term></accel>
      <fire><direction>20 * $rand</direction><speed>2</speed><bullet/></fire>
      <wait>70</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
