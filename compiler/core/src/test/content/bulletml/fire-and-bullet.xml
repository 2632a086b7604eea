<!-- The fire's values are evaluated, and then the bullet's, which win. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">10</direction><speed>5</speed>
      <bullet><direction type="absolute">90</direction><speed>2</speed></bullet>
    </fire>
    <fire>
      <direction type="absolute">10</direction><speed>3</speed>
      <bullet><direction type="sequence">5</direction><speed type="sequence">1</speed></bullet>
    </fire>
  </action>
</bulletml>
