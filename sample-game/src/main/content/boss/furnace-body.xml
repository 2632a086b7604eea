<?xml version="1.0"?>
<!-- The pixels of G, B and C are the guns, the bellows and the core. The rest is armour. -->
<sprite>
  <bitmap>
    <row>................yyyyyy............yyyyyy................</row>
    <row>................yyyyyy............yyyyyy................</row>
    <row>.................liio..............oiil.................</row>
    <row>.................liio..............oiil.................</row>
    <row>.................liio.....oooo.....oiil.................</row>
    <row>.................liio.oooorddroooo.oiil.................</row>
    <row>.................liioooddddddddddoooiil.................</row>
    <row>.................lioorrrdrrrrrrdrrrooil.................</row>
    <row>.................llllllllllllllllllllll.................</row>
    <row>.................oiiiiiiiiiiiiiiiiiiiio.................</row>
    <row>...iiii.........ooieeeiiiiiiiiiiiieeeioo.........iiii...</row>
    <row>..illlii........ooieeeeeeiiiiiieeeeeeioo........iillli..</row>
    <row>.illiilii......odoieeeeeeeiiiieeeeeeeiodo......iiliilli.</row>
    <row>.iliiiiiilllllloroieeeeeeeiiiieeeeeeeiorolllllliiiiiili.</row>
    <row>illiyyiliiiiiiorroiiiiiiiiiiiiiiiiiiiiorroiiiiiiliyyilli</row>
    <row>iiiiyyiiiiiiiioddooooooooooooooooooooooddoiiiiiiiiyyiiii</row>
    <row>iiliiiiiiiiiiiodrrrrrdrrrrrddrrrrrdrrrrrdoiiiiiiiiiiilii</row>
    <row>.iiiiiiiioooooodrrrrrdrrrrrddrrrrrdrrrrrdooooooiiiiiiii.</row>
    <row>.iiiiiiii....oddddddddddyyyyyyyyddddddddddo....iiiiiiii.</row>
    <row>..iiiiii.....orrrrdrrrryooooooooyrrrrdrrrro.....iiiiii..</row>
    <row>.yyyyyyyy....orrrrdrrryoooCCCCoooyrrrdrrrro....yyyyyyyy.</row>
    <row>.oooooooo..yyyyyyyyddyoooCCCCCCoooyddyyyyyyyy..oooooooo.</row>
    <row>.oooooooo..BBBBBBBBrryooCCCCCCCCooyrrBBBBBBBB..oooooooo.</row>
    <row>..GGGGGG....BBBBBBrryyooCCCCCCCCooyyrrBBBBBB....GGGGGG..</row>
    <row>..GGGGGG...BBBBBBBBdyooCCCCCCCCCCooydBBBBBBBB...GGGGGG..</row>
    <row>..GGGGGG....BBBBBBdryyooCCCCCCCCooyyrdBBBBBB....GGGGGG..</row>
    <row>..GGGGGG...BBBBBBBBrryooCCCCCCCCooyrrBBBBBBBB...GGGGGG..</row>
    <row>..GGGGGG....BBBBBBdddyoooCCCCCCoooydddBBBBBB....GGGGGG..</row>
    <row>...GGGG....BBBBBBBBrrdyoooCCCCoooydrrBBBBBBBB....GGGG...</row>
    <row>...GGGG.....BBBBBBrrrdryooooooooyrdrrrBBBBBB.....GGGG...</row>
    <row>...GGGG.....yyyyyyodddddyyyyyyyydddddoyyyyyy.....GGGG...</row>
    <row>...GGGG.......ii...ollllllllllllllllo...ii.......GGGG...</row>
    <row>..............ii....iiiiiiiiiiiiiiii....ii..............</row>
    <row>....................iiiiiiiiiiiiiiii....................</row>
    <row>.....................l..l.ollo.l..l.....................</row>
    <row>.....................l..l..ll..l..l.....................</row>
    <scale>1</scale>
    <palette>
      <color key="o">#241d33</color>
      <color key="i">#4d4a6b</color>
      <color key="l">#7f7ea6</color>
      <color key="r">#9c4030</color>
      <color key="d">#5c2426</color>
      <color key="y">#d9a441</color>
      <color key="e">#fff1a8</color>
      <color key="G">#ff4f8b</color>
      <color key="B">#5fc4ff</color>
      <color key="C">#ff8a1f</color>
    </palette>
  </bitmap>
</sprite>
