<!-- A turn goes the short way round, unless it is a sequence. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">10</direction>
      <bullet>
        <action><changeDirection><direction type="absolute">330</direction><term>4</term></changeDirection></action>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">10</direction>
      <bullet>
        <action><changeDirection><direction type="sequence">80</direction><term>4</term></changeDirection></action>
      </bullet>
    </fire>
  </action>
</bulletml>
