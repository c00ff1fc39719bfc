<!-- Its machines and trees keep every type of variable, and have lasting actions under way. -->
<Scenario format="1" seed="7" tickRate="5">
  <Map width="14" depth="10">
    <Terrain name="ice" above="9"/>
    <Terrain name="plain"/>
  </Map>
  <Object name="well" x="3" z="3" radius="2"/>
  <NPC>
    <Name>Blue</Name>
    <Position><X>12</X><Z>8</Z></Position>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Side>2</Side>
  </NPC>
  <NPC>
    <Name>Scout</Name>
    <Tree>Rounds</Tree>
    <Parameters foe="Blue"/>
    <Position><X>1</X><Z>1</Z></Position>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
  </NPC>
  <NPC>
    <Name>Keeper</Name>
    <FSM>Warden</FSM>
    <Parameters foe="Blue"/>
    <Position><X>2</X><Z>8</Z></Position>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Respawn seconds="0.4"/>
  </NPC>
  <NPC>
    <Name>Juggler</Name>
    <Tree>EveryNode</Tree>
    <Position><X>7</X><Z>1</Z></Position>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
  </NPC>
</Scenario>
