<!-- A bullet that holds a random parameter, and shows nothing of it for a while. -->
<bulletml>
  <action label="top"><fire><bulletRef label="sleeper"><param>$rand</param></bulletRef></fire></action>
  <bullet label="sleeper">
    <action><wait>50</wait><changeSpeed><speed>$1</speed><term>1</term></changeSpeed></action>
  </bullet>
</bulletml>
