<?xml version="1.0" encoding="UTF-8"?>
<!-- A fighter that has come to kill its `foe`. It fights the nearest enemy, and can stun its foe with a message. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Champion" _state="Advance">
    <ReactiveFallback>
      <Sequence>
        <ff_CanSeeEnemy/>
        <ff_AimAt who="{nearest_enemy}" _state="Fight" _animation="fight"/>
        <ff_Approach distance="8"/>
        <ff_CastBest/>
        <ForceSuccess>
          <Cooldown msec="20000">
            <Sequence>
              <ScriptCondition code="stuns &amp;&amp; hit_by == foe &amp;&amp; ff_WasHit"/>
              <ff_Say text="Be still!"/>
              <ff_Tell who="{foe}" kind="stun"/>
            </Sequence>
          </Cooldown>
        </ForceSuccess>
      </Sequence>
      <Sequence>
        <ff_IsAlive who="{foe}"/>
        <Follow npc="{foe}" distance="8" _state="Advance" _animation="run"/>
      </Sequence>
      <ff_Stand _state="Triumph" _animation="cheer"/>
    </ReactiveFallback>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Champion">
      <input_port name="foe" type="npc">whom it has come to kill</input_port>
      <input_port name="stuns" type="bool" default="false">whether it answers its foe's blows with a stun</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
