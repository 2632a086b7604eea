<!-- The emitter starts facing down at rest, and can move and vanish. -->
<bulletml>
  <action label="topMove">
    <changeSpeed><speed>2</speed><term>1</term></changeSpeed>
    <wait>6</wait>
    <vanish/>
  </action>
  <action label="topFire">
    <repeat>
      <times>9</times>
      <action><wait>4</wait><fire><speed>0</speed><bullet/></fire></action>
    </repeat>
  </action>
</bulletml>
