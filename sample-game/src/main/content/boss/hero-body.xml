<?xml version="1.0"?>
<sprite>
  <bitmap>
    <row>.....w.....</row>
    <row>.....w.....</row>
    <row>....mwm....</row>
    <row>....mwm....</row>
    <row>.w.mmcmm.w.</row>
    <row>.w.mcccm.w.</row>
    <row>.mmmcwcmmm.</row>
    <row>mmgmcccmgmm</row>
    <row>mmgmmcmmgmm</row>
    <row>mg.ggmgg.gm</row>
    <row>g...f.f...g</row>
    <row>....f.f....</row>
    <scale>1</scale>
    <palette>
      <color key="w">#ffffff</color>
      <color key="m">#4fe0a8</color>
      <color key="g">#1f8f74</color>
      <color key="c">#14304a</color>
      <color key="f">#ffc247</color>
    </palette>
  </bitmap>
</sprite>
