<!-- The first sequence direction aims, and the first sequence speed is 1. -->
<bulletml>
  <action label="top">
    <fire><direction type="sequence">45</direction><speed type="sequence">3</speed><bullet/></fire>
  </action>
</bulletml>
