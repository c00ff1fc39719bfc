<Scenario format="1" seed="6" tickRate="5">
  <Map width="16" depth="10">
    <Terrain name="plain"/>
    <Terrain name="ice" above="1"/>
    <Obstacle x="8" z="0" depth="10" height="5"/>
    <Link from="7 3" to="9 3" kind="ladder" seconds="1"/>
    <Link from="10 8" to="5 8" kind="jump" seconds="0" oneWay="true"/>
  </Map>
  <Mover name="Giant" size="2" acceleration="1"/>
  <Mover name="Pawn" motion="grid"/>
  <Object name="well" x="3" z="3"/>
  <NPC>
    <Name>Blue</Name>
    <FSM>GuardFSM</FSM>
    <Parameters round="13 6; 2 2" pause="0"/>
    <Position><X>6</X><Z>4</Z></Position>
    <Character>Mage</Character>
    <Mover>Giant</Mover>
  </NPC>
  <Spawn count="3">
    <Name>Pilgrim</Name>
    <FSM>GuardFSM</FSM>
    <Area x="9" z="2" width="3" depth="6"/>
    <Character>Mage</Character>
    <Mover>Pawn</Mover>
    <Task loop="yes"><Place point="2.2 0 7.9"/><Place x="12" z="1"/></Task>
  </Spawn>
</Scenario>
