<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Patroller</Name>
  <Side>1</Side>
  <Type>Guard</Type>
  <!-- Losing hp makes every NPC die and respawn somewhere else now and then. Without it, the two sides sort
       themselves into territories within a minute, and the fighting stops. -->
  <Attributes hp="100" hpRegain="-20"/>
  <Speed walk="3" run="6"/>
  <Senses sight="7"/>
  <Variable name="resources" max="8"/>
</NPC>
