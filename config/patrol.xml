<?xml version="1.0" encoding="UTF-8"?>
<!-- The world of `ebertan bench`. Its numbers keep all four states busy and all seven transitions firing. -->
<Scenario format="1" title="Patrol" seed="1" tickRate="30" timeLimit="20">
  <Population npcs="10000"/>
  <Map cellsPerNPC="40"/>
  <Spawn share="50">
    <Name>Red</Name>
    <FSM>PatrolFSM</FSM>
    <Character>Patroller</Character>
    <Actions>Patrol</Actions>
    <Respawn seconds="0.1"/>
  </Spawn>
  <Spawn share="50">
    <Name>Blue</Name>
    <FSM>PatrolFSM</FSM>
    <Character>Patroller</Character>
    <Actions>Patrol</Actions>
    <Side>2</Side>
    <Respawn seconds="0.1"/>
  </Spawn>
</Scenario>
