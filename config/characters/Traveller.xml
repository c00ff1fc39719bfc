<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Traveller</Name>
  <Type>Villager</Type>
  <Attributes hp="1000" mana="300"/>
  <Speed walk="3" run="4.5"/>
</NPC>
