<Scenario format="1" tickRate="5">
  <Population npcs="3"/>
  <Map cellsPerNPC="30"><Terrain name="plain"/><Terrain name="ice" above="1"/></Map>
  <Mover name="Cart" climb="1"><Cost terrain="ice">impassable</Cost></Mover>
  <Neutral sides="1 2"/>
  <Object name="well" x="3" z="3" radius="9"/>
  <Story>errand</Story>
  <NPC>
    <Name>Blue</Name>
    <Position><X>4</X><Z>4</Z></Position>
    <Character>Mage</Character>
    <Actions>Tricks</Actions>
    <Side>2</Side>
  </NPC>
  <Spawn share="1">
    <Name>Neighbour</Name>
    <FSM start="Home">VillagerFSM</FSM>
    <Parameters dialogue="Chat" homes="1 1; 7 7" hours="6; 8; 16; 20; 22" day="10" greet="9" earshot="9" gossip="0.2" talk="0.4"/>
    <Character>Mage</Character>
    <Mover>Cart</Mover>
  </Spawn>
</Scenario>
