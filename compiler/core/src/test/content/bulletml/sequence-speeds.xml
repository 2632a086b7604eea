<!-- Each sequence speed adds to the one before. -->
<bulletml>
  <action label="top">
    <fire><speed>1</speed><bullet/></fire>
    <repeat><times>3</times><action><fire><speed type="sequence">0.1</speed><bullet/></fire></action></repeat>
  </action>
</bulletml>
