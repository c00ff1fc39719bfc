<!-- More workers than slots, so that some hold one and some wait. -->
<Scenario format="1" seed="3" tickRate="5">
  <Map width="10" depth="8"><Obstacle x="6" z="5" width="1" depth="1" height="3"/></Map>
  <Tag name="cart"/>
  <Object name="well" x="3" z="3" tags="bench work" slots="2"/>
  <Object name="table" point="6.5 0 5.5" tags="work" slots="2"/>
  <NPC>
    <Name>Blue</Name>
    <Position><X>8</X><Z>1</Z></Position>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
  </NPC>
  <Spawn count="7">
    <Name>Hand</Name>
    <Tree every="2">Chores</Tree>
    <Character>Mage</Character>
  </Spawn>
</Scenario>
