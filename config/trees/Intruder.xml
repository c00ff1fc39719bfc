<?xml version="1.0" encoding="UTF-8"?>
<!-- An intruder that heads for its goal. When it meets an enemy, it empties its rifle, retreats and hides. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Intruder" _state="Sneak">
    <Sequence>
      <ReactiveFallback _state="Sneak" _animation="walk">
        <ff_EnemyInRange/>
        <Sequence>
          <WalkTo place="{goal}"/>
          <Wait seconds="600"/>
        </Sequence>
      </ReactiveFallback>
      <ForceSuccess _state="Fire" _animation="aim">
        <Repeat num_cycles="4">
          <Sequence>
            <ff_AimAt who="{nearest_enemy}"/>
            <Cast action="Shoot"/>
          </Sequence>
        </Repeat>
      </ForceSuccess>
      <ff_DropTarget/>
      <ForceSuccess _state="Retreat" _animation="run">
        <Repeat num_cycles="2">
          <RunToBest query="Retreat" subject="{last_enemy_position}"/>
        </Repeat>
      </ForceSuccess>
      <Cast action="Reload" _state="LieLow" _animation="crouch"/>
      <ReactiveFallback>
        <ff_EnemyInRange/>
        <Wait seconds="8"/>
      </ReactiveFallback>
    </Sequence>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Intruder">
      <input_port name="goal" type="place">where it wants to get to</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
