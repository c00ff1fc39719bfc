<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Intruder</Name>
  <Side>2</Side>
  <Attributes hp="300" hpRegain="0"/>
  <Speed walk="2.5" run="6"/>
  <Senses sight="18"/>
  <Variable name="ammo" max="4"/>
</NPC>
