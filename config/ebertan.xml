<?xml version="1.0" encoding="UTF-8"?>
<!-- Four wizards race from the western lowland, past four guarded places and through the gorge, to the
     valley behind it. Each is a side of their own, and fights whoever they meet. -->
<Scenario format="1" title="The race to the gorge" seed="2" tickRate="30" timeLimit="240">
  <Map heights="maps/ebertan.png" cellSize="1" heightScale="24">
    <Terrain name="mountain" colour="#9c9088" above="10"/>
    <Terrain name="plain"/>
  </Map>

  <!-- Nobody climbs the mountains, so the gorge is the only way into the valley. -->
  <Mover name="Walker" climb="1" drop="1.5">
    <Cost terrain="mountain">impassable</Cost>
  </Mover>

  <!-- Guards and wolves leave each other alone. -->
  <Neutral sides="5 6"/>

  <!-- A racer's tasks: the four places, the way through the gorge, and then to hold the valley. -->
  <NPC>
    <Name>Nathaniel</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>4</X><Z>55</Z></Position>
    <Character>Nathaniel</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Task seconds="180">
      <Place x="46" z="32"/><Place x="46" z="96"/><Place x="100" z="96"/><Place x="100" z="32"/>
    </Task>
    <Task seconds="100">
      <Place x="132" z="60"/><Place x="151" z="70"/><Place x="166" z="65"/><Place x="178" z="64"/>
    </Task>
    <Task loop="true"><Place x="178" z="56" wait="5"/><Place x="178" z="72" wait="5"/></Task>
  </NPC>
  <NPC>
    <Name>Ton</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>4</X><Z>73</Z></Position>
    <Character>Ton</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Task seconds="180">
      <Place x="46" z="96"/><Place x="100" z="96"/><Place x="100" z="32"/><Place x="46" z="32"/>
    </Task>
    <Task seconds="100">
      <Place x="132" z="60"/><Place x="151" z="70"/><Place x="166" z="65"/><Place x="178" z="64"/>
    </Task>
    <Task loop="true"><Place x="178" z="56" wait="5"/><Place x="178" z="72" wait="5"/></Task>
  </NPC>
  <NPC>
    <Name>Mikel</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>50</X><Z>124</Z></Position>
    <Character>Mikel</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Task seconds="180">
      <Place x="100" z="96"/><Place x="100" z="32"/><Place x="46" z="32"/><Place x="46" z="96"/>
    </Task>
    <Task seconds="100">
      <Place x="132" z="60"/><Place x="151" z="70"/><Place x="166" z="65"/><Place x="178" z="64"/>
    </Task>
    <Task loop="true"><Place x="178" z="56" wait="5"/><Place x="178" z="72" wait="5"/></Task>
  </NPC>
  <NPC>
    <Name>Vala</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>50</X><Z>4</Z></Position>
    <Character>Vala</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Task seconds="180">
      <Place x="100" z="32"/><Place x="46" z="32"/><Place x="46" z="96"/><Place x="100" z="96"/>
    </Task>
    <Task seconds="100">
      <Place x="132" z="60"/><Place x="151" z="70"/><Place x="166" z="65"/><Place x="178" z="64"/>
    </Task>
    <Task loop="true"><Place x="178" z="56" wait="5"/><Place x="178" z="72" wait="5"/></Task>
  </NPC>

  <!-- A fallen guard is relieved, so that those who come later do not pass for free. -->
  <NPC>
    <Name>MillGuard</Name>
    <FSM>GuardFSM</FSM>
    <Parameters round="49 29; 49 35; 43 35; 43 29" leash="8"/>
    <Position><X>48</X><Z>30</Z></Position>
    <Character>Guard</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>
  <NPC>
    <Name>FordGuard</Name>
    <FSM>GuardFSM</FSM>
    <Parameters leash="10"/>
    <Position><X>48</X><Z>94</Z></Position>
    <Character>Guard</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>
  <NPC>
    <Name>QuarryGuard</Name>
    <FSM>GuardFSM</FSM>
    <Parameters round="103 93; 103 99; 97 99; 97 93" leash="8"/>
    <Position><X>102</X><Z>94</Z></Position>
    <Character>Guard</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>
  <NPC>
    <Name>BeaconGuard</Name>
    <FSM>GuardFSM</FSM>
    <Parameters leash="10"/>
    <Position><X>102</X><Z>30</Z></Position>
    <Character>Guard</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>

  <NPC>
    <Name>MarshWolf</Name>
    <FSM>BeastFSM</FSM>
    <Position><X>46</X><Z>64</Z></Position>
    <Character>Wolf</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </NPC>
  <NPC>
    <Name>NorthWolf</Name>
    <FSM>BeastFSM</FSM>
    <Position><X>72</X><Z>38</Z></Position>
    <Character>Wolf</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </NPC>
  <NPC>
    <Name>SouthWolf</Name>
    <FSM>BeastFSM</FSM>
    <Position><X>72</X><Z>90</Z></Position>
    <Character>Wolf</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </NPC>
  <Spawn count="2">
    <Name>HillWolf</Name>
    <FSM>BeastFSM</FSM>
    <Area x="120" z="52" width="8" depth="20"/>
    <Character>Wolf</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </Spawn>
  <Spawn count="2">
    <Name>GorgeWolf</Name>
    <FSM>BeastFSM</FSM>
    <Area x="148" z="68" width="8" depth="4"/>
    <Character>Wolf</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </Spawn>
</Scenario>
