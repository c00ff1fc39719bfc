<Scenario format="1" seed="5">
  <Map width="10" depth="8"/>
  <Status name="netted" seconds="0.5" blocks="move"><Change variable="mana" amount="-9"/></Status>
  <Spawn count="3">
    <Name>Red</Name>
    <FSM>Sentry</FSM>
    <Character>Mage</Character>
    <Actions>Abilities</Actions>
    <Respawn seconds="0.1"/>
  </Spawn>
  <NPC>
    <Name>Blue</Name>
    <FSM>Sentry</FSM>
    <Position><X>6</X><Z>5</Z></Position>
    <Character>Mage</Character>
    <Actions>Abilities</Actions>
    <Side>2</Side>
  </NPC>
</Scenario>
