<?xml version="1.0"?>
<bulletml>
  <action label="top">
    <fire><speed>1.5 + $rank * 0.25</speed><bullet/></fire>
  </action>
</bulletml>
