<!-- Absolute directions lose 90 degrees, and the axes of accel turn with them. -->
<bulletml type="horizontal">
  <action label="top">
    <fire><direction type="absolute">120</direction><bullet/></fire>
    <fire><direction>0</direction><bullet/></fire>
    <fire>
      <speed>0</speed>
      <bullet><action><accel><horizontal>1</horizontal><vertical>2</vertical><term>2</term></accel></action></bullet>
    </fire>
  </action>
</bulletml>
