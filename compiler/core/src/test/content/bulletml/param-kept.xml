<!-- A bullet's actions keep the parameters that were in force when it was fired. -->
<bulletml>
  <action label="top">
    <actionRef label="shot"><param>2</param></actionRef>
    <actionRef label="shot"><param>3</param></actionRef>
  </action>
  <action label="shot">
    <fire>
      <bullet><action><wait>2</wait><changeSpeed><speed>$1</speed><term>1</term></changeSpeed></action></bullet>
    </fire>
  </action>
</bulletml>
