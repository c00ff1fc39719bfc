<!-- It has no map, so the game must own its bodies or its routes. -->
<Scenario format="1" seed="4" tickRate="10">
  <Object name="well" point="3 4 -3" radius="4"/>
  <NPC>
    <Name>Blue</Name>
    <FSM>Sentry</FSM>
    <Position point="-2.5 4 1"/>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Side>2</Side>
  </NPC>
  <NPC>
    <Name>Guard</Name>
    <FSM>GuardFSM</FSM>
    <Position><X>1</X><Y>0</Y><Z>1</Z></Position>
    <Character>Mage</Character>
    <Side>2</Side>
    <Task loop="yes"><Place object="well" within="1"/><Place point="9 0 9"/><Place x="-4" z="2"/></Task>
  </NPC>
  <Spawn count="2">
    <Name>Beast</Name>
    <FSM>BeastFSM</FSM>
    <Area x="-12" y="4" z="-4" width="4" depth="4"/>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Respawn seconds="0.3"/>
  </Spawn>
</Scenario>
