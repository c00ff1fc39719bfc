<?xml version="1.0" encoding="UTF-8"?>
<Scenario format="1" title="Version 1" seed="5" tickRate="30" timeLimit="60">
  <Map heights="meadow.pgm" cellSize="2" heightScale="4">
    <Terrain name="mud" colour="#604020" below="1"/>
    <Terrain name="plain"/>
    <Obstacle x="15" z="10" width="2" depth="6" height="5"/>
  </Map>
  <Mover name="Wader" climb="2" drop="3" slopeCost="0.5">
    <Script>wader.lua</Script>
    <Cost terrain="mud">3</Cost>
  </Mover>
  <Navigation paths="exact" budget="5000"/>
  <Neutral sides="1 3"/>
  <Object name="well" x="28" z="4" radius="2"/>
  <Object name="gate" x="4" z="28"/>
  <Story heroes="Pilgrim">pilgrimage</Story>
  <TaskScript>pilgrimage.lua</TaskScript>

  <NPC>
    <Name>Pilgrim</Name>
    <FSM>Wary</FSM>
    <Parameters panic="0.5"/>
    <Position><X>20</X><Z>6</Z></Position>
    <Character>Adept</Character>
    <Side>3</Side>
    <Mover>Wader</Mover>
    <Actions>Spells</Actions>
  </NPC>
  <Spawn count="2">
    <Name>Machine</Name>
    <FSM>Patrol</FSM>
    <Area x="6" z="14" width="16" depth="12"/>
    <Character>Patroller</Character>
    <Side>1</Side>
    <Actions>Patrol</Actions>
    <Respawn seconds="0.5"/>
  </Spawn>
  <Spawn count="2">
    <Name>Direct</Name>
    <Script every="2">patrol.lua</Script>
    <Area x="6" z="14" width="16" depth="12"/>
    <Character>Patroller</Character>
    <Side>2</Side>
    <Actions>Patrol</Actions>
    <Respawn seconds="0.5"/>
  </Spawn>
  <Spawn count="2">
    <Name>Calling</Name>
    <Script>patrol_calling.lua</Script>
    <Area x="6" z="14" width="16" depth="12"/>
    <Character>Patroller</Character>
    <Side>1</Side>
    <Actions>Patrol</Actions>
    <Respawn seconds="0.5"/>
  </Spawn>
  <Spawn count="2">
    <Name>Tables</Name>
    <Script>patrol_tables.lua</Script>
    <Area x="6" z="14" width="16" depth="12"/>
    <Character>Patroller</Character>
    <Side>2</Side>
    <Actions>Patrol</Actions>
    <Respawn seconds="0.5"/>
  </Spawn>
  <Spawn count="2">
    <Name>Files</Name>
    <Script start="Patrol">patrol_files</Script>
    <Area x="6" z="14" width="16" depth="12"/>
    <Character>Patroller</Character>
    <Side>2</Side>
    <Actions>Patrol</Actions>
    <Respawn seconds="0.5"/>
  </Spawn>
</Scenario>
