<?xml version="1.0" encoding="UTF-8"?>
<!-- A busy world of any size, for measuring. docs/performance.md has the figures. -->
<Scenario format="1" title="Crowd" seed="1" tickRate="30" timeLimit="60">
  <Population npcs="10000"/>
  <Map cellsPerNPC="40" heightScale="16">
    <Hills spacing="48"/>
    <Scatter share="0.03" height="4"/>
  </Map>
  <Mover name="Walker" slopeCost="1"/>

  <Object name="north" x="50%" z="20%" radius="6"/>
  <Object name="east" x="80%" z="50%" radius="6"/>
  <Object name="south" x="50%" z="80%" radius="6"/>
  <Object name="west" x="20%" z="50%" radius="6"/>

  <!-- The rivals are sides 1 to 4, the guards 5, the beasts 6 and the villagers 8. -->
  <Allied sides="5 8"/>
  <Neutral sides="1 8"/>
  <Neutral sides="2 8"/>
  <Neutral sides="3 8"/>
  <Neutral sides="4 8"/>

  <Spawn share="60">
    <Name>Beast</Name>
    <FSM>BeastFSM</FSM>
    <Character>CrowdBeast</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
    <Respawn seconds="1"/>
  </Spawn>
  <Spawn share="20">
    <Name>Guard</Name>
    <FSM>GuardFSM</FSM>
    <Character>CrowdGuard</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="1"/>
  </Spawn>
  <Spawn share="10">
    <Name>Villager</Name>
    <FSM>VillagerFSM</FSM>
    <Character>CrowdVillager</Character>
    <Mover>Walker</Mover>
    <Respawn seconds="1"/>
  </Spawn>
  <Spawn share="2.5">
    <Name>North</Name>
    <FSM>BasicFSM</FSM>
    <Character>CrowdRival</Character>
    <Side>1</Side>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Task loop="true"><Place object="north"/></Task>
    <Respawn seconds="1"/>
  </Spawn>
  <Spawn share="2.5">
    <Name>East</Name>
    <FSM>BasicFSM</FSM>
    <Character>CrowdRival</Character>
    <Side>2</Side>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Task loop="true"><Place object="east"/></Task>
    <Respawn seconds="1"/>
  </Spawn>
  <Spawn share="2.5">
    <Name>South</Name>
    <FSM>BasicFSM</FSM>
    <Character>CrowdRival</Character>
    <Side>3</Side>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Task loop="true"><Place object="south"/></Task>
    <Respawn seconds="1"/>
  </Spawn>
  <Spawn share="2.5">
    <Name>West</Name>
    <FSM>BasicFSM</FSM>
    <Character>CrowdRival</Character>
    <Side>4</Side>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Task loop="true"><Place object="west"/></Task>
    <Respawn seconds="1"/>
  </Spawn>
</Scenario>
