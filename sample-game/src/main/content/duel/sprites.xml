<?xml version="1.0"?>
<!-- The characters, facing right. -->
<sprites>
  <object name="marisa">
    <sprite>
      <bitmap>
        <row>.....kk.......</row>
        <row>....kkkk......</row>
        <row>....kkkkk.....</row>
        <row>...kpppppk....</row>
        <row>.kkkkkkkkkkk..</row>
        <row>...yyyyyyy....</row>
        <row>..yyysssssy...</row>
        <row>..yyssesse....</row>
        <row>..yyssssss....</row>
        <row>..y.kkwwk.....</row>
        <row>..ykkwwwkss...</row>
        <row>tt.kkwwwwk....</row>
        <row>tttbbbbbbbbbbb</row>
        <row>tt.kkkkkkk....</row>
        <row>....w...w.....</row>
        <palette>
          <color key="s">#ffd9b8</color>
          <color key="e">#33203a</color>
          <color key="w">#f6f3ff</color>
          <color key="k">#3a3352</color>
          <color key="p">#a678ff</color>
          <color key="y">#ffd84a</color>
          <color key="b">#8a5a2b</color>
          <color key="t">#d9a441</color>
        </palette>
      </bitmap>
    </sprite>
  </object>
  <object name="reimu">
    <sprite>
      <bitmap>
        <row>.rr...rr......</row>
        <row>.rrrwrrr......</row>
        <row>.rrhhhhhh.....</row>
        <row>..hhhhhhhh....</row>
        <row>..hhhhhhhh..w.</row>
        <row>.hhhssssh..wbw</row>
        <row>.hhssesse...bw</row>
        <row>.hhssssss...b.</row>
        <row>.hh.ryyr....b.</row>
        <row>.hwwrrrrwwwss.</row>
        <row>..wwrrrrwww...</row>
        <row>...rrrrrr.....</row>
        <row>..rrrrrrrr....</row>
        <row>..wwwwwwww....</row>
        <row>....h..h......</row>
        <palette>
          <color key="s">#ffd9b8</color>
          <color key="e">#33203a</color>
          <color key="w">#f6f3ff</color>
          <color key="r">#e8253c</color>
          <color key="h">#4a2c2a</color>
          <color key="y">#ffd84a</color>
          <color key="b">#b98a55</color>
        </palette>
      </bitmap>
    </sprite>
  </object>
  <object name="nazrin">
    <sprite>
      <bitmap>
        <row>.ggg....ggg...</row>
        <row>gpppg..gpppg..</row>
        <row>gpppggggpppg..</row>
        <row>.gggggggggg...</row>
        <row>..gggggggg....</row>
        <row>..ggsssssg....</row>
        <row>..gssesse.....</row>
        <row>..gssssss..ddd</row>
        <row>...wwcww...d..</row>
        <row>p..wdddddssd..</row>
        <row>p..ddddd...d..</row>
        <row>.p.dddddd.....</row>
        <row>..pddddddd....</row>
        <row>...dwdwdwd....</row>
        <row>....s..s......</row>
        <palette>
          <color key="s">#ffd9b8</color>
          <color key="e">#d8304a</color>
          <color key="w">#f6f3ff</color>
          <color key="g">#a9adbd</color>
          <color key="d">#5d6278</color>
          <color key="p">#f2a7bd</color>
          <color key="c">#4fd6ff</color>
        </palette>
      </bitmap>
    </sprite>
  </object>
  <object name="suwako">
    <sprite>
      <bitmap>
        <row>..www..www....</row>
        <row>..wwe..wwe....</row>
        <row>..tttttttt....</row>
        <row>..tttttttt....</row>
        <row>tttttttttttt..</row>
        <row>..yyyyyyyy....</row>
        <row>.yyysssssy....</row>
        <row>.yyssesse.....</row>
        <row>.ryssssss.....</row>
        <row>.y.vwwwv......</row>
        <row>.wwvvvvvwww...</row>
        <row>.wwvvvvvwwws..</row>
        <row>..vvvvvvv.....</row>
        <row>..vvvvvvv.....</row>
        <row>...ww.ww......</row>
        <palette>
          <color key="s">#ffd9b8</color>
          <color key="e">#33203a</color>
          <color key="w">#f6f3ff</color>
          <color key="t">#c9a35c</color>
          <color key="y">#ffe27a</color>
          <color key="v">#7b5bd6</color>
          <color key="r">#e8253c</color>
        </palette>
      </bitmap>
    </sprite>
  </object>
  <object name="orin">
    <sprite>
      <bitmap>
        <row>..kk...kk.....</row>
        <row>..krk.krk.....</row>
        <row>..rrrrrrr.....</row>
        <row>.rrrrrrrrr..c.</row>
        <row>.rrrrrrrrr.cc.</row>
        <row>.rrsssssr..cwc</row>
        <row>.rssessesr.cwc</row>
        <row>.rssssss.r..c.</row>
        <row>.r.ggrgg.k....</row>
        <row>.k.ggggggsss..</row>
        <row>k..ggggg......</row>
        <row>k.kgggggg.....</row>
        <row>.kkggggggg....</row>
        <row>..gkgkgkgk....</row>
        <row>....k..k......</row>
        <palette>
          <color key="s">#ffd9b8</color>
          <color key="e">#a01830</color>
          <color key="w">#f6f3ff</color>
          <color key="r">#e5402f</color>
          <color key="k">#4a3d5c</color>
          <color key="g">#2f8a5a</color>
          <color key="c">#6fd2ff</color>
        </palette>
      </bitmap>
    </sprite>
  </object>
  <object name="fairy">
    <sprite>
      <bitmap>
        <row>...yyyy...</row>
        <row>..........</row>
        <row>...hhhh...</row>
        <row>..hhhhhh..</row>
        <row>c.hhsese..</row>
        <row>cc.hssss..</row>
        <row>cccgggg...</row>
        <row>.ccggggss.</row>
        <row>c..gggg...</row>
        <row>..gggggg..</row>
        <row>..g.g.g...</row>
        <palette>
          <color key="s">#cfe3e0</color>
          <color key="e">#33203a</color>
          <color key="c">#9fe8ff</color>
          <color key="h">#7f9fd8</color>
          <color key="g">#5a6f96</color>
          <color key="y">#ffe27a</color>
        </palette>
      </bitmap>
    </sprite>
  </object>
</sprites>
