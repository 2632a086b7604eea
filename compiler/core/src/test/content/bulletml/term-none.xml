<!-- A change with a term of 0 is complete on the next tick. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <bullet>
        <action>
          <changeDirection><direction type="absolute">90</direction><term>0</term></changeDirection>
          <changeSpeed><speed>2</speed><term>0</term></changeSpeed>
          <accel><horizontal>1</horizontal><term>0</term></accel>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
