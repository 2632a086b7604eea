<!-- A bullet that fires itself. -->
<bulletml>
  <action label="top"><fire><bulletRef label="phoenix"/></fire></action>
  <bullet label="phoenix">
    <direction type="relative">90</direction>
    <action><wait>1</wait><fire><bulletRef label="phoenix"/></fire><vanish/></action>
  </bullet>
</bulletml>
