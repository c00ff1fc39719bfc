<?xml version="1.0" encoding="UTF-8"?>
<!-- For machines/Warlord.xml: he closes on the nearest enemy, strikes, and catches his breath. -->
<root BTCPP_format="4">
  <BehaviorTree ID="WarlordMelee">
    <Sequence>
      <ff_CanSeeEnemy/>
      <Follow npc="{nearest_enemy}" distance="1.5"/>
      <Fallback>
        <Cooldown msec="8000"><Cast action="Smash"/></Cooldown>
        <Cast action="Cleave"/>
      </Fallback>
      <Wait seconds="{breather}"/>
    </Sequence>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="WarlordMelee">
      <input_port name="breather" type="double" default="0.8">seconds between his blows</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
