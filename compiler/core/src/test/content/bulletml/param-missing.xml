<!-- A parameter that was never passed reads 1. -->
<bulletml>
  <action label="top"><fireRef label="shot"/></action>
  <fire label="shot"><speed>$1 + 2</speed><bullet/></fire>
</bulletml>
