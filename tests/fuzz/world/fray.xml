<!-- The budget is so small that searches and tables are always part of the way through. -->
<Scenario format="1" title="Fray" seed="5" tickRate="10" timeLimit="60">
  <Map width="72" depth="12" heightScale="2" cellSize="2">
    <Terrain name="ice" colour="#c0e0ff" above="1.7" slip="0.1" hazard="2"/>
    <Terrain name="plain"/>
    <Obstacle x="30" z="0" width="2" depth="9" height="5"/>
    <Hills spacing="8" seed="2"/>
    <Scatter share="0.05" height="1"/>
  </Map>
  <Navigation paths="fast" budget="60" prepare="no"/>
  <Detail beyond="20" think="2" look="2" awake="1"/>
  <Combat evenness="20"/>
  <Rating wounds="1.5" survivor="1" shortage="600" second="5"/>
  <Allied sides="1 4"/>
  <Object name="well" x="10%" z="3" radius="4"/>
  <Story heroes="Rival1">errand</Story>
  <NPC>
    <Name>Blue</Name>
    <Position><X>8</X><Z>6</Z></Position>
    <Heading>90</Heading>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Side>2</Side>
  </NPC>
  <Spawn count="2">
    <Name>Rival</Name>
    <FSM>BasicFSM</FSM>
    <Area x="2" z="2" width="8" depth="8"/>
    <Character>Mage</Character>
    <Actions>Spells</Actions>
    <Mover>Hiker</Mover>
    <Task ordered="no" seconds="20" kind="tour" value="2"><Place x="70" z="5" wait="1" heading="10"/><Place object="well" within="2"/></Task>
    <Task target="Blue"/>
  </Spawn>
  <Spawn count="1">
    <Name>Beast</Name>
    <FSM every="2">BeastFSM</FSM>
    <Area x="2" z="2" width="20" depth="8"/>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Side>3</Side>
    <Respawn seconds="1"/>
  </Spawn>
  <Spawn count="1">
    <Name>Guard</Name>
    <FSM>GuardFSM</FSM>
    <Area x="2" z="2" width="20" depth="8"/>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Side>4</Side>
  </Spawn>
  <Spawn count="5">
    <Name>Pilgrim</Name>
    <FSM>Sentry</FSM>
    <Area x="60" z="0" width="8" depth="12"/>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Task><Place x="1" z="1"/></Task>
  </Spawn>
</Scenario>
