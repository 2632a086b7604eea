<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <bullet>
        <action>
          <changeSpeed><speed>3</speed><term>10</term></changeSpeed>
          <wait>6</wait>
          <fire><bullet/></fire>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
