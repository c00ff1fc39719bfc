<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Soldier</Name>
  <Side>1</Side>
  <Type>Guard</Type>
  <Attributes hp="100" hpRegain="0"/>
  <Speed walk="2.5" run="4.5"/>
  <Senses sight="18" fov="160" notice="1.5" fade="8" throughWalls="0.6"/>
  <Variable name="ammo" max="4"/>
</NPC>
