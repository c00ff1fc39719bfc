<?xml version="1.0" encoding="UTF-8"?>
<Scenario format="1" title="Stored" seed="7" tickRate="30" timeLimit="60">
  <Map width="24" depth="24">
    <Terrain name="plain"/>
    <Obstacle x="10" z="2" width="1" depth="4" height="5"/>
  </Map>
  <Mover name="Walker"/>
  <Spawn count="3">
    <Name>Machine</Name>
    <FSM>Patrol</FSM>
    <Area x="6" z="8" width="8" depth="8"/>
    <Character>Patroller</Character>
    <Side>1</Side>
    <Mover>Walker</Mover>
    <Actions>Patrol</Actions>
    <Respawn seconds="0.5"/>
  </Spawn>
  <Spawn count="3">
    <Name>Raider</Name>
    <Script>raider.lua</Script>
    <Area x="8" z="8" width="8" depth="8"/>
    <Character>Patroller</Character>
    <Side>2</Side>
    <Mover>Walker</Mover>
    <Actions>Patrol</Actions>
    <Respawn seconds="0.5"/>
  </Spawn>
</Scenario>
