<root BTCPP_format="4" main_tree_to_execute="Skirmish">
  <BehaviorTree ID="Skirmish">
    <ReactiveFallback>
      <Sequence _failureIf="senses.hp > 100"><Flee/></Sequence>
      <Sequence>
        <Follow npc="{foe}" distance="8"/>
        <Repeat num_cycles="2"><Cast action="Shoot"/></Repeat>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
  <TreeNodesModel>
    <SubTree ID="Skirmish"><input_port name="foe" type="npc"/></SubTree>
  </TreeNodesModel>
</root>
