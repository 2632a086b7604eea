<?xml version="1.0"?>
<sprite>
  <bitmap>
    <row>*Ié</row>
    <palette><color key="I">color.white</color><color key="é">#10203040</color></palette>
  </bitmap>
</sprite>
