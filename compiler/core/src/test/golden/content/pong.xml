<game>
  <window name="Pong">
    <width>320</width><height>200</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="pace"><random min="2" max="3" /></variable></variables>
  <objects>
    <object name="ball">
      <sprite><circle><radius>4</radius></circle></sprite>
      <position><x>window.width.center</x><y>20</y></position>
      <velocity><x>-pace</x><y>1</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision edge="left"><dec variable="bat.lives" /><reset /></collision>
        <collision object="bat"><bounce /></collision>
      </collisions>
    </object>
    <object name="bat">
      <sprite><rectangle><width>6</width><height>40</height></rectangle></sprite>
      <position><x>10</x><y>window.height.center - bat.height / 2</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="vertical"><stick /></collision></collisions>
      <actions>
        <action name="rise"><move direction="up">3</move></action>
        <action name="sink"><move direction="down">3</move></action>
      </actions>
      <variables><variable name="lives">3</variable></variables>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /><show object="bat" /></shows>
      <inputs>
        <input button="up"><trigger object="bat" action="rise" /></input>
        <input button="down"><trigger object="bat" action="sink" /></input>
      </inputs>
      <conditions><condition object="bat" variable="lives"><atmost>0</atmost><reset /></condition></conditions>
    </state>
  </states>
</game>
