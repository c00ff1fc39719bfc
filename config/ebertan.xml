<?xml version="1.0" encoding="UTF-8"?>
<!-- Four wizards race from the western lowland, past four guarded places and through the gorge, to the
     valley behind it. Each is a side of their own, and fights whoever they meet. -->
<Scenario format="1" title="The race to the gorge" seed="1" tickRate="30" timeLimit="240">
  <Map heights="maps/ebertan.png" cellSize="1" heightScale="24"/>

  <!-- Guards and wolves leave each other alone. -->
  <Neutral sides="5 6"/>

  <!-- A racer's tasks: the four places, the way through the gorge, and then to hold the valley. -->
  <NPC>
    <Name>Nathaniel</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>8</X><Z>52</Z></Position>
    <Character>Nathaniel</Character>
    <Actions>Spells</Actions>
    <Task seconds="180">
      <Place x="48" z="42"/><Place x="48" z="86"/><Place x="92" z="86"/><Place x="92" z="42"/>
    </Task>
    <Task seconds="75">
      <Place x="132" z="60"/><Place x="151" z="70"/><Place x="166" z="65"/><Place x="178" z="64"/>
    </Task>
    <Task loop="true"><Place x="178" z="56" wait="5"/><Place x="178" z="72" wait="5"/></Task>
  </NPC>
  <NPC>
    <Name>Ton</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>8</X><Z>76</Z></Position>
    <Character>Ton</Character>
    <Actions>Spells</Actions>
    <Task seconds="180">
      <Place x="48" z="86"/><Place x="92" z="86"/><Place x="92" z="42"/><Place x="48" z="42"/>
    </Task>
    <Task seconds="75">
      <Place x="132" z="60"/><Place x="151" z="70"/><Place x="166" z="65"/><Place x="178" z="64"/>
    </Task>
    <Task loop="true"><Place x="178" z="56" wait="5"/><Place x="178" z="72" wait="5"/></Task>
  </NPC>
  <NPC>
    <Name>Mikel</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>30</X><Z>116</Z></Position>
    <Character>Mikel</Character>
    <Actions>Spells</Actions>
    <Task seconds="180">
      <Place x="92" z="86"/><Place x="92" z="42"/><Place x="48" z="42"/><Place x="48" z="86"/>
    </Task>
    <Task seconds="75">
      <Place x="132" z="60"/><Place x="151" z="70"/><Place x="166" z="65"/><Place x="178" z="64"/>
    </Task>
    <Task loop="true"><Place x="178" z="56" wait="5"/><Place x="178" z="72" wait="5"/></Task>
  </NPC>
  <NPC>
    <Name>Vala</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>30</X><Z>12</Z></Position>
    <Character>Vala</Character>
    <Actions>Spells</Actions>
    <Task seconds="180">
      <Place x="92" z="42"/><Place x="48" z="42"/><Place x="48" z="86"/><Place x="92" z="86"/>
    </Task>
    <Task seconds="75">
      <Place x="132" z="60"/><Place x="151" z="70"/><Place x="166" z="65"/><Place x="178" z="64"/>
    </Task>
    <Task loop="true"><Place x="178" z="56" wait="5"/><Place x="178" z="72" wait="5"/></Task>
  </NPC>

  <!-- A fallen guard is relieved, so that those who come later do not pass for free. -->
  <NPC>
    <Name>MillGuard</Name>
    <FSM>GuardFSM</FSM>
    <Parameters round="51 39; 51 45; 45 45; 45 39" leash="8"/>
    <Position><X>50</X><Z>40</Z></Position>
    <Character>Guard</Character>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>
  <NPC>
    <Name>FordGuard</Name>
    <FSM>GuardFSM</FSM>
    <Parameters leash="10"/>
    <Position><X>50</X><Z>84</Z></Position>
    <Character>Guard</Character>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>
  <NPC>
    <Name>QuarryGuard</Name>
    <FSM>GuardFSM</FSM>
    <Parameters round="95 83; 95 89; 89 89; 89 83" leash="8"/>
    <Position><X>94</X><Z>84</Z></Position>
    <Character>Guard</Character>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>
  <NPC>
    <Name>BeaconGuard</Name>
    <FSM>GuardFSM</FSM>
    <Parameters leash="10"/>
    <Position><X>94</X><Z>40</Z></Position>
    <Character>Guard</Character>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>

  <Spawn count="2">
    <Name>MarshWolf</Name>
    <FSM>BeastFSM</FSM>
    <Area x="36" z="56" width="24" depth="16"/>
    <Character>Wolf</Character>
    <Actions>Fangs</Actions>
  </Spawn>
  <Spawn count="2">
    <Name>NorthWolf</Name>
    <FSM>BeastFSM</FSM>
    <Area x="58" z="22" width="24" depth="22"/>
    <Character>Wolf</Character>
    <Actions>Fangs</Actions>
  </Spawn>
  <Spawn count="2">
    <Name>SouthWolf</Name>
    <FSM>BeastFSM</FSM>
    <Area x="58" z="84" width="24" depth="22"/>
    <Character>Wolf</Character>
    <Actions>Fangs</Actions>
  </Spawn>
  <Spawn count="3">
    <Name>HillWolf</Name>
    <FSM>BeastFSM</FSM>
    <Area x="100" z="48" width="24" depth="32"/>
    <Character>Wolf</Character>
    <Actions>Fangs</Actions>
  </Spawn>
</Scenario>
