<Scenario format="1" seed="3">
  <Map width="12" depth="10" heightScale="2">
    <Terrain name="ice" above="1.5" slippery="yes" hazard="1"/>
    <Terrain name="plain"/>
    <Hills spacing="4"/>
  </Map>
  <Spawn count="2">
    <Name>Red</Name>
    <FSM>Sentry</FSM>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Mover>Hiker</Mover>
    <Respawn seconds="0.1"/>
  </Spawn>
  <NPC>
    <Name>Blue</Name>
    <FSM>Sentry</FSM>
    <Position><X>6</X><Z>5</Z></Position>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Side>2</Side>
    <Task loop="yes"><Place x="1" z="1"/><Place x="9" z="8"/></Task>
  </NPC>
</Scenario>
