<root BTCPP_format="4" main_tree_to_execute="Main">
  <include path="Parts.xml"/>
  <BehaviorTree ID="Main">
    <Sequence>
      <Script code="next := 0; is_wary := false; word := 'calm'; post := senses.cell; spot := senses.position; who := foe"/>
      <Repeat num_cycles="9">
        <SequenceWithMemory>
          <SubTree ID="Visit" goal="{round[next]}" visits="{next}" _state="Round" _animation="walk"/>
          <Script code="next = next % count(round); is_wary = !is_wary; word = is_wary ? 'wary' : 'calm'"/>
          <ff_GetHealth result="{@health}"/>
          <ForceSuccess>
            <Timeout msec="900"><Follow npc="{who}" distance="{leash}" _state="Chase" _onHalted="spot = post"/></Timeout>
          </ForceSuccess>
          <SubTree ID="Talk" _autoremap="true" _skipIf="!is_wary"/>
          <ForceSuccess><Machine file="Errand"/></ForceSuccess>
        </SequenceWithMemory>
      </Repeat>
    </Sequence>
  </BehaviorTree>
  <TreeNodesModel>
    <SubTree ID="Main">
      <input_port name="leash" type="double" default="3"/>
      <input_port name="round" type="list&lt;place&gt;" default="4 1; 9 4"/>
      <input_port name="foe" type="npc"/>
    </SubTree>
  </TreeNodesModel>
</root>
