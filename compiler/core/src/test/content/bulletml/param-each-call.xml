<!-- A param is evaluated once at each call. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><actionRef label="pair"><param>1 + $rand</param></actionRef></repeat>
  </action>
  <action label="pair">
    <fire><speed>$1</speed><bullet/></fire>
    <fire><speed>$1</speed><bullet/></fire>
  </action>
</bulletml>
