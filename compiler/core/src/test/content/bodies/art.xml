<sprites>
  <object name="slab"><sprite><rectangle><width>9</width><height>9</height></rectangle></sprite></object>
  <object name="disc"><sprite><circle><radius>24</radius></circle></sprite></object>
  <object name="ell"><sprite><bitmap>
    <row>*....</row>
    <row>*....</row>
    <row>*****</row>
  </bitmap></sprite></object>
  <object name="crab"><sprite><bitmap>
    <row>*...***....</row>
    <row>....*C*....</row>
    <row>GG***C***GG</row>
    <row>GG.......GG</row>
    <row>...........</row>
    <palette><color key="C">#ff0000</color><color key="G">#00ff00</color></palette>
  </bitmap></sprite></object>
</sprites>
