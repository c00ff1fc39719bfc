<!-- Its budget is so small that questions for places are always under way. -->
<Scenario format="1" seed="7" tickRate="5">
  <Map width="14" depth="10"><Obstacle x="6" z="3" depth="4" height="3"/></Map>
  <Navigation budget="60"/>
  <Object name="well" x="3" z="3" tags="water"/>
  <NPC><Name>Blue</Name><Position><X>0</X><Z>0</Z></Position><Character>Mage</Character><Actions>Tricks</Actions></NPC>
  <Spawn count="3">
    <Name>Hider</Name>
    <FSM>Hider</FSM>
    <Character>Mage</Character>
  </Spawn>
</Scenario>
