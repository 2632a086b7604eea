<!-- A repeat of 0 times or less runs once. -->
<bulletml>
  <action label="top">
    <repeat><times>0</times><action><fire><speed>1</speed><bullet/></fire></action></repeat>
    <repeat><times>$rank - 5</times><action><fire><speed>2</speed><bullet/></fire></action></repeat>
    <repeat><times>2.9</times><action><fire><speed>3</speed><bullet/></fire></action></repeat>
  </action>
</bulletml>
