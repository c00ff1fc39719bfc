<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Villager</Name>
  <Side>8</Side>
  <Type>Villager</Type>
  <Attributes hp="1000"/>
  <Priors live="90" kill="0"/>
  <Speed walk="3.75" run="3.75"/>
  <Senses sight="14" looks="5"/>
</NPC>
