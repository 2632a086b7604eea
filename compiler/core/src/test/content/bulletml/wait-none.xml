<!-- A wait of 0 or less is no pause, and a fraction is dropped. -->
<bulletml>
  <action label="top">
    <wait>0</wait><wait>$rank - 5</wait><wait>0.9</wait>
    <fire><bullet/></fire>
    <wait>2.9</wait>
    <fire><bullet/></fire>
  </action>
</bulletml>
