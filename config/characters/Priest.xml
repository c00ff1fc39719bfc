<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Priest</Name>
  <Side>8</Side>
  <Type>Villager</Type>
  <Attributes hp="1000"/>
  <Speed walk="1.2" run="2"/>
</NPC>
