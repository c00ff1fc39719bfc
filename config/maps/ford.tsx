<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ford" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="ford_tiles.png" width="64" height="32"/>
 <tile id="0" type="plain"/>
 <tile id="1" type="water"/>
 <tile id="2" type="forest"/>
 <tile id="3" type="road"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="ford">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="7" type="NPC">
  <properties>
   <property name="Actions" value="Spells"/>
   <property name="Character" value="Guard"/>
   <property name="FSM" value="GuardFSM"/>
   <property name="Mover" value="Rover"/>
  </properties>
 </tile>
</tileset>
