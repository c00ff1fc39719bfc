<?xml version="1.0" encoding="UTF-8"?>
<!-- A squad patrols a yard, and an intruder heads for the store. The soldiers are machines/Soldier.xml,
     and the intruder is trees/Intruder.xml. -->
<Scenario format="1" title="An intruder in the yard" seed="3" timeLimit="90">
  <Map width="56" depth="35">
    <Obstacle x="8" z="5" width="6" depth="1" height="3"/>
    <Obstacle x="8" z="6" width="1" depth="4" height="3"/>
    <Obstacle x="18" z="3" width="1" depth="6" height="3"/>
    <Obstacle x="25" z="6" width="5" depth="1" height="3"/>
    <Obstacle x="36" z="4" width="1" depth="5" height="3"/>
    <Obstacle x="37" z="8" width="4" depth="1" height="3"/>
    <Obstacle x="46" z="5" width="4" depth="2" height="3"/>
    <Obstacle x="5" z="21" width="4" depth="2" height="3"/>
    <Obstacle x="14" z="13" width="2" depth="2" height="3"/>
    <Obstacle x="13" z="21" width="1" depth="5" height="3"/>
    <Obstacle x="21" z="12" width="1" depth="4" height="3"/>
    <Obstacle x="20" z="21" width="5" depth="1" height="3"/>
    <Obstacle x="28" z="13" width="2" depth="2" height="3"/>
    <Obstacle x="30" z="20" width="1" depth="5" height="3"/>
    <Obstacle x="35" z="12" width="4" depth="1" height="3"/>
    <Obstacle x="37" z="20" width="2" depth="2" height="3"/>
    <Obstacle x="44" z="13" width="1" depth="5" height="3"/>
    <Obstacle x="44" z="23" width="5" depth="1" height="3"/>
    <Obstacle x="7" z="29" width="5" depth="1" height="3"/>
    <Obstacle x="19" z="27" width="2" depth="3" height="3"/>
    <Obstacle x="26" z="29" width="4" depth="1" height="3"/>
    <Obstacle x="36" z="27" width="1" depth="5" height="3"/>
    <Obstacle x="45" z="29" width="2" depth="2" height="3"/>
  </Map>
  <Object name="Store" x="10" z="7"/>

  <Squad name="Watch" formation="wedge" spacing="2" tokens="2"/>
  <Spawn count="4">
    <Name>Soldier</Name>
    <Squad>Watch</Squad>
    <FSM>Soldier</FSM>
    <Parameters round="40 18; 6 17"/>
    <Area x="2" z="15" width="4" depth="4"/>
    <Heading>90</Heading>
    <Character>Soldier</Character>
    <Actions>Rifle</Actions>
  </Spawn>

  <NPC>
    <Name>Intruder</Name>
    <Tree>Intruder</Tree>
    <Parameters goal="10 7"/>
    <Position><X>44</X><Z>33</Z></Position>
    <Character>Intruder</Character>
    <Actions>Rifle</Actions>
  </NPC>
</Scenario>
