<!-- The fires of a script share one memory, which defaults set too. Each top action has its own. -->
<bulletml>
  <action label="top1">
    <fire><direction type="absolute">30</direction><speed>2</speed><bullet/></fire>
    <fireRef label="next"/>
    <fire><bullet/></fire>
    <fireRef label="next"/>
  </action>
  <action label="top2"><fireRef label="next"/></action>
  <fire label="next"><direction type="sequence">10</direction><speed type="sequence">0.5</speed><bullet/></fire>
</bulletml>
