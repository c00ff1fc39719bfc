<!-- With the files beside it, this uses every element that is described. -->
<Scenario format="1" title="Every" seed="3" tickRate="20" timeLimit="10">
  <Map width="40" depth="30" cellSize="2" heightScale="4">
    <Terrain name="peak" colour="#a0a0a0" above="100" below="200" obstacle="1"/>
    <Terrain name="ice" slippery="true" slip="0.1" hazard="1"/>
    <Obstacle x="30" z="20" width="2" depth="2" height="3"/>
    <Link from="1 1" to="5,5" kind="ladder" seconds="2" oneWay="true"/>
    <Hills spacing="12" seed="2"/>
    <Scatter share="0.01" height="1" seed="2"/>
  </Map>
  <Population npcs="6"/>
  <Mover name="Sledge" climb="3" drop="3" slopeCost="1" size="1" acceleration="6" motion="grid">
    <Cost terrain="ice">0.5</Cost>
  </Mover>
  <Mover file="Skater"/>
  <Object name="well" x="50%" y="3" z="4" radius="2"/>
  <Object name="bell" point="7.5 9 12" tags="chime work" slots="2"/>
  <Tag name="cart"/>
  <Story heroes="Orla">errand</Story>
  <Allied sides="1 2"/>
  <Squad name="Band" formation="wedge" spacing="3" tokens="2" tokenSeconds="1.5"/>
  <Neutral sides="1 3"/>
  <Navigation paths="fast" budget="1000" prepare="true"/>
  <Detail beyond="20" think="2" look="3" awake="1"/>
  <Combat evenness="10"/>
  <Rating wounds="1" survivor="2" shortage="300" second="1"/>
  <Status name="netted" seconds="3" blocks="move"><Change variable="ammo" amount="-1"/></Status>
  <Scripts work="5000" memory="8" lastingEngine="lua"/>
  <NPC>
    <Name>Orla</Name>
    <Character>Whole</Character>
    <FSM start="Go" every="2">BasicFSM</FSM>
    <Parameters machine="Settings"/>
    <Actions>Tricks</Actions>
    <Mover>Sledge</Mover>
    <Side>2</Side>
    <Squad>Band</Squad>
    <Selector>Rating</Selector>
    <Heading>90</Heading>
    <Position><X>1</X><Y>0</Y><Z>1</Z></Position>
    <Task ordered="false" seconds="5" loop="true" target="Idler1" kind="errand" value="2">
      <Place x="5" y="0" z="5" within="1" wait="1" heading="180"/>
      <Place object="well"/>
      <Place point="9, 0, 9.5"/>
    </Task>
    <Respawn seconds="3"/>
  </NPC>
  <NPC><Name>Crow</Name><Character>Whole</Character><Position point="20 30 20"/></NPC><NPC><Name>Rook</Name><Character>Whole</Character><Position x="2" y="0" z="1"/></NPC>
  <Spawn count="2">
    <Name>Idler</Name>
    <Character>Whole</Character>
    <Script engine="machine">Idler</Script>
    <Area x="10" y="0" z="10" width="5" depth="5"/>
  </Spawn>
  <Spawn share="1">
    <Name>Villager</Name>
    <Character>Whole</Character>
    <FSM>VillagerFSM</FSM>
    <Parameters dialogue="Talk"/>
  </Spawn>
</Scenario>
