<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Side>1</Side>
  <Type>Guard</Type>
  <Attributes hp="100" hpRegain="0"/>
  <Speed walk="1.7" run="3.8" turn="300"/>
  <Senses sight="10" fov="90" eye="1.5" notice="1.6" fade="4" throughWalls="0.4"/>
  <Variable name="ammo" max="2"/>
</NPC>
