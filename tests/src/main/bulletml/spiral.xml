<!-- Plain bullets: five arms that turn. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>999</times>
      <action>
        <repeat>
          <times>5</times>
          <action><fire><direction type="sequence">73.7</direction><speed>1 + $rank / 2</speed><bullet/></fire></action>
        </repeat>
        <wait>4</wait>
      </action>
    </repeat>
  </action>
</bulletml>
