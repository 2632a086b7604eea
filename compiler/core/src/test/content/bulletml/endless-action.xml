<!-- An action that waits and then calls itself. -->
<bulletml>
  <action label="top"><actionRef label="spin"><param>0</param></actionRef></action>
  <action label="spin">
    <fire><direction type="absolute">$1</direction><speed>50</speed><bullet/></fire>
    <wait>1</wait>
    <actionRef label="spin"><param>$1 + 7</param></actionRef>
  </action>
</bulletml>
