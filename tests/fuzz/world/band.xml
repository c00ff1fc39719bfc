<Scenario format="1" title="Band" seed="2" tickRate="10" timeLimit="60">
  <Map width="32" depth="12">
    <Obstacle x="12" z="0" width="1" depth="6" height="5"/>
    <Obstacle x="12" z="7" width="1" depth="5" height="5"/>
  </Map>
  <Squad name="Band" formation="wedge" spacing="1.5" tokens="1" tokenSeconds="1"/>
  <NPC>
    <Name>Blue</Name>
    <Position><X>18</X><Z>6</Z></Position>
    <Character>Mage</Character>
    <Side>2</Side>
    <Respawn seconds="2"/>
  </NPC>
  <Spawn count="4">
    <Name>Scout</Name>
    <Squad>Band</Squad>
    <FSM>Marcher</FSM>
    <Area x="6" z="3" width="4" depth="6"/>
    <Character>Scout</Character>
    <Actions>Spells</Actions>
  </Spawn>
</Scenario>
