<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Patroller</Name>
  <Side>1</Side>
  <Type>Guard</Type>
  <Attributes hp="100"/>
  <Speed walk="3" run="6"/>
  <Senses sight="6"/>
  <Variable name="resources" max="6"/>
</NPC>
