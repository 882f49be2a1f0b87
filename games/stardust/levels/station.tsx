<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="station" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <properties>
  <property name="notes">All three looks share this arrangement, 16 tiles to a row. Numbers are tile ids.
Ground (solid), by the sides that are open: 0 1 2 top left, top, top right; 16 17 18 left, fill, right; 32 33 34 bottom left, bottom, bottom right; 3 19 35 a column's top, middle, foot; 48 49 50 a ledge's left, middle, right; 51 alone.
Inner corners (solid), by the diagonal that is open: 4 top left, 5 top right, 20 bottom left, 21 bottom right.
Variants (solid): 36 37 52 53 for fill 17; 6 7 for top 1; 38 39 over 54 55 is a buried 2x2 piece; 22 23 are blocks that stand alone.
Back wall: the ground's 4x4 square plus 8, so 8 is its top left and 25 its fill; 62 63 are variants of the fill.
Platforms (one-way): 12 13 14 left, middle, right; 15 alone. 78 is a post to hold one up and 79 its foot.
Cling walls (yellow): 28 grips on its left, 29 on its right, 30 on both; 44 45 31 are their tops.
Hazards: 46 floor spikes, 47 ceiling spikes, 60 a pool's surface, 61 its depths.
Decoration that stands on the ground, by top left tile: 64-71 are 1x1; 87 88 are 1x2; 132 is 2x1; 89 91 are 2x2; 84 is 3x3; 80 is 4x4; 134 points right.
Decoration that hangs: 72-75 are 1x1; 76 is a strand that repeats and 77 its end; 95 is 1x2; 93 is 2x2.
Decoration for a back wall, on a layer above it: 119 121 are 2x2; 123 124 are 1x1.
For the front layer, standing on the ground: 139 140 141 are a low fringe's left, middle, right.</property>
 </properties>
 <image source="../art/station.png" width="256" height="144"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="12" type="platform"/>
 <tile id="13" type="platform"/>
 <tile id="14" type="platform"/>
 <tile id="15" type="platform"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="28" type="cling"/>
 <tile id="29" type="cling"/>
 <tile id="30" type="cling"/>
 <tile id="31" type="cling"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="44" type="cling"/>
 <tile id="45" type="cling"/>
 <tile id="46" type="hazard"/>
 <tile id="47" type="hazard"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="60" type="hazard"/>
 <tile id="61" type="hazard"/>
 <wangsets>
  <wangset name="Ground" type="edge" tile="1">
   <wangcolor name="Ground" color="#ff5555" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="32" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="33" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="35" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="48" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="Back wall" type="edge" tile="9">
   <wangcolor name="Back wall" color="#5555ff" tile="-1" probability="1"/>
   <wangtile tileid="8" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="41" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="43" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="58" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
