<?xml version="1.0" encoding="UTF-8"?>
<!-- The priest Matheel has vanished from the village Ebertan with a holy book. Four wizards race to find him,
     and fight each other. docs/ebertan.md describes it. -->
<Scenario format="1" title="The race for the holy book" seed="48" tickRate="30" timeLimit="1800">
  <!-- tools/map_maker makes both images. -->
  <Map heights="maps/ebertan.png" terrain="maps/ebertan_terrain.png" heightScale="24">
    <Terrain name="plain" colour="#9dbb6e"/>
    <Terrain name="field" colour="#e6cf7a"/>
    <Terrain name="furrow" colour="#cdb066"/>
    <Terrain name="heath" colour="#adb278"/>
    <Terrain name="road" colour="#e6d4a8"/>
    <Terrain name="bridge" colour="#9a7448"/>
    <Terrain name="water" colour="#4a8cc0"/>
    <Terrain name="forest" colour="#5e8c50"/>
    <Terrain name="mountain" colour="#948e8a"/>
    <Terrain name="snow" colour="#fafcff"/>
    <Terrain name="tree" colour="#2f6b3c" obstacle="6"/>
    <Terrain name="house" colour="#b5573c" obstacle="5"/>
    <Terrain name="stone" colour="#8a8a94" obstacle="3"/>
  </Map>

  <!-- Nobody swims or climbs, so everyone crosses the river by a bridge, and reaches the book through the gorge. -->
  <Mover name="Walker">
    <Cost terrain="plain">1.2</Cost>
    <Cost terrain="heath">1.2</Cost>
    <Cost terrain="field">1.5</Cost>
    <Cost terrain="furrow">1.5</Cost>
    <Cost terrain="forest">1.5</Cost>
    <Cost terrain="water">impassable</Cost>
    <Cost terrain="mountain">impassable</Cost>
    <Cost terrain="snow">impassable</Cost>
  </Mover>

  <Object name="Ebertan" x="24" z="64" radius="14"/>
  <Object name="mill" x="54" z="62" radius="2"/>
  <Object name="northFields" x="22" z="34" radius="6"/>
  <Object name="southFields" x="22" z="94" radius="6"/>
  <Object name="northBridge" x="56" z="37" radius="2"/>
  <Object name="southBridge" x="53" z="89" radius="2"/>
  <Object name="Wolfwood" x="90" z="63" radius="12"/>
  <Object name="crossroads" x="118" z="62" radius="2"/>
  <Object name="WoodObelisk" x="76" z="24" radius="2.5"/>
  <Object name="HillObelisk" x="112" z="34" radius="2.5"/>
  <Object name="HeathObelisk" x="110" z="96" radius="2.5"/>
  <Object name="LakeObelisk" x="78" z="96" radius="2.5"/>
  <Object name="gorge" x="134" z="62" radius="4"/>
  <Object name="narrows" x="152" z="69" radius="3"/>
  <Object name="holyBook" x="178" z="63" radius="1.5"/>

  <Story heroes="Nathaniel; Ton; Mikel; Vala">race</Story>
  <TaskScript>race.lua</TaskScript>

  <!-- The racers are sides 1 to 4. Guards (5), beasts (6) and the boss (7) fight only the racers, and nobody fights the
       villagers (8). -->
  <Neutral sides="5 6 7 8"/>
  <Neutral sides="1 8"/>
  <Neutral sides="2 8"/>
  <Neutral sides="3 8"/>
  <Neutral sides="4 8"/>

  <!-- The racers start out of one another's sight. A racer who dies starts again, and keeps their progress. -->
  <NPC>
    <Name>Nathaniel</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>25</X><Z>46</Z></Position>
    <Character>Nathaniel</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="10"/>
  </NPC>
  <NPC>
    <Name>Ton</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>25</X><Z>82</Z></Position>
    <Character>Ton</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="10"/>
  </NPC>
  <NPC>
    <Name>Mikel</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>8</X><Z>64</Z></Position>
    <Character>Mikel</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="10"/>
  </NPC>
  <NPC>
    <Name>Vala</Name>
    <FSM>BasicFSM</FSM>
    <Position><X>40</X><Z>65</Z></Position>
    <Character>Vala</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="10"/>
  </NPC>

  <!-- A dead guard respawns in time to meet the later racers. -->
  <NPC>
    <Name>Harek</Name>
    <FSM>GuardFSM</FSM>
    <Parameters round="79 21; 79 27; 73 27; 73 21" leash="8"/>
    <Position><X>79</X><Z>21</Z></Position>
    <Character>Sentry</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>
  <NPC>
    <Name>Brand</Name>
    <FSM>GuardFSM</FSM>
    <Position><X>114</X><Z>32</Z></Position>
    <Character>Guard</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>
  <NPC>
    <Name>Sunna</Name>
    <FSM>GuardFSM</FSM>
    <Parameters round="113 93; 113 99; 107 99; 107 93" leash="8"/>
    <Position><X>113</X><Z>93</Z></Position>
    <Character>Sentry</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>
  <NPC>
    <Name>Osric</Name>
    <FSM>GuardFSM</FSM>
    <Position><X>80</X><Z>98</Z></Position>
    <Character>Guard</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
    <Respawn seconds="45"/>
  </NPC>

  <NPC>
    <Name>Morvath</Name>
    <Script>boss.lua</Script>
    <Position><X>153</X><Z>68</Z></Position>
    <Character>Boss</Character>
    <Mover>Walker</Mover>
    <Actions>Spells</Actions>
  </NPC>

  <!-- Wolves hunt in packs, and bears alone. -->
  <Spawn count="3">
    <Name>GreyWolf</Name>
    <FSM>BeastFSM</FSM>
    <Area x="84" z="54" width="8" depth="6"/>
    <Character>Wolf</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </Spawn>
  <Spawn count="2">
    <Name>BlackWolf</Name>
    <FSM>BeastFSM</FSM>
    <Area x="92" z="68" width="8" depth="6"/>
    <Character>Wolf</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </Spawn>
  <Spawn count="2">
    <Name>RedWolf</Name>
    <FSM>BeastFSM</FSM>
    <Area x="90" z="16" width="8" depth="6"/>
    <Character>Wolf</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </Spawn>
  <Spawn count="2">
    <Name>BrownBear</Name>
    <Script>monster.lua</Script>
    <Parameters range="10" near="9" frenzy="1.5"/>
    <Area x="88" z="104" width="16" depth="4"/>
    <Character>Bear</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </Spawn>
  <Spawn count="1">
    <Name>CaveBear</Name>
    <Script>monster.lua</Script>
    <Parameters range="4" wounded="0" frenzy="2"/>
    <Area x="117" z="77" width="4" depth="6"/>
    <Character>Bear</Character>
    <Mover>Walker</Mover>
    <Actions>Fangs</Actions>
  </Spawn>

  <NPC>
    <Name>Matheel</Name>
    <FSM every="5">VillagerFSM</FSM>
    <Parameters dialogue="Matheel" hours="0; 24; 24; 24; 24" wary="0" greet="7"/>
    <Position><X>180</X><Z>64</Z></Position>
    <Character>Priest</Character>
    <Mover>Walker</Mover>
  </NPC>
  <NPC>
    <Name>Oswin</Name>
    <FSM every="5">VillagerFSM</FSM>
    <Parameters dialogue="Ebertan" range="3" gatherings="24 64"/>
    <Position><X>24</X><Z>62</Z></Position>
    <Character>Elder</Character>
    <Mover>Walker</Mover>
  </NPC>

  <!-- Each villager's home is the cell where it starts. -->
  <Spawn count="16">
    <Name>Farmer</Name>
    <FSM every="5">VillagerFSM</FSM>
    <Parameters dialogue="Ebertan" greet="4" gatherings="12 64; 24 53; 36 64"
                workplaces="9 42; 13 32; 30 31; 40 47"/>
    <Area x="8" z="44" width="30" depth="16"/>
    <Character>Villager</Character>
    <Mover>Walker</Mover>
  </Spawn>
  <Spawn count="16">
    <Name>Reaper</Name>
    <FSM every="5">VillagerFSM</FSM>
    <Parameters dialogue="Ebertan" greet="4" gatherings="12 64; 24 75; 36 64"
                workplaces="9 83; 14 93; 29 97; 43 79"/>
    <Area x="8" z="68" width="30" depth="16"/>
    <Character>Villager</Character>
    <Mover>Walker</Mover>
  </Spawn>
  <Spawn count="15">
    <Name>Villager</Name>
    <FSM every="5">VillagerFSM</FSM>
    <Parameters dialogue="Ebertan" greet="4" gatherings="4 64; 24 64; 46 65"/>
    <Area x="6" z="56" width="38" depth="16"/>
    <Character>Villager</Character>
    <Mover>Walker</Mover>
  </Spawn>
  <Spawn count="2">
    <Name>Miller</Name>
    <FSM every="5">VillagerFSM</FSM>
    <Parameters dialogue="Ebertan" greet="4" range="3"/>
    <Area x="48" z="60" width="5" depth="4"/>
    <Character>Villager</Character>
    <Mover>Walker</Mover>
  </Spawn>
</Scenario>
