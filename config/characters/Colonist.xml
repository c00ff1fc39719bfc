<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Colonist</Name>
  <Side>8</Side>
  <Type>Villager</Type>
  <Attributes hp="100"/>
  <Speed walk="4" run="6"/>
  <Senses sight="0" looks="1"/>
  <Variable name="rest" max="100" regain="-0.8"/>
  <Variable name="food" max="100" regain="-1"/>
  <Variable name="goods" max="10000" start="0"/>
</NPC>
