<!-- A repeat starts at its first action, or else at its first reference. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>2</times>
      <actionRef label="shot"><param>9</param></actionRef>
      <action><fire><speed>1</speed><bullet/></fire></action>
    </repeat>
    <repeat>
      <times>2</times>
      <actionRef label="shot"><param>2</param></actionRef>
      <actionRef label="shot"><param>3</param></actionRef>
    </repeat>
  </action>
  <action label="shot"><fire><speed>$1</speed><bullet/></fire></action>
</bulletml>
