<bulletml><!-- 🔥 -->
<action label="top"><fire><speed>1+$rank</speed><bulletRef label='b'/></fire></action>
<bullet label="b"/></bulletml>
