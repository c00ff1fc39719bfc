<?xml version="1.0" encoding="UTF-8"?>
<!-- Two travellers cross a frozen lake, on which fires burn, and come back. Neither steps into a fire on
     purpose. Hasty takes the shortest path, between the fires; Wary plans for slipping. -->
<Scenario format="1" title="Fire and ice" timeLimit="120">
  <Map heights="maps/ice.pgm" heightScale="0.2">
    <Terrain name="fire" colour="#e8602c" below="0.05" hazard="20"/>
    <Terrain name="ice" colour="#cfe8f4" above="0.05" below="0.15" slippery="true"/>
    <Terrain name="plain"/>
  </Map>

  <Mover name="Walker">
    <Cost terrain="fire">50</Cost>
  </Mover>

  <NPC>
    <Name>Hasty</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>1</X><Z>9</Z></Position>
    <Character>Traveller</Character>
    <Mover>Walker</Mover>
    <Task><Place x="46" z="9"/><Place x="1" z="9"/></Task>
  </NPC>
  <NPC>
    <Name>Wary</Name>
    <FSM>Surefoot</FSM>
    <Position><X>1</X><Z>11</Z></Position>
    <Character>Traveller</Character>
    <Mover>Walker</Mover>
    <Task><Place x="46" z="11"/><Place x="1" z="11"/></Task>
  </NPC>
</Scenario>
