<?xml version="1.0" encoding="UTF-8"?>
<!-- A guard who walks a round, notices, chases, shoots, reloads behind cover, and searches.
     `lead` is its best guess of where the thief is, and `roused` the time of the last sign.
     is_gem_stolen and sound_alarm are in alarm.gd. -->
<root BTCPP_format="4" main_tree_to_execute="Watchman">
  <BehaviorTree ID="Watchman" _state="Patrol">
    <Sequence>
      <RunOnce><Script code="lead := senses.position; roused := -100; leg := 0"/></RunOnce>
      <ReactiveSequence>
        <ForceSuccess><SubTree ID="Listen" _autoremap="true"/></ForceSuccess>
        <ReactiveFallback>
          <SubTree ID="TakeCover" _autoremap="true" _while="ammo == 0"/>
          <SubTree ID="Engage" _while="ff_CanSeeEnemy"/>
          <SubTree ID="Search" _autoremap="true" _while="senses.time - roused &lt; 12"/>
          <SubTree ID="Notice" _while="ff_Suspicion > 0.3"/>
          <SubTree ID="Patrol" _autoremap="true"/>
        </ReactiveFallback>
      </ReactiveSequence>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Listen">
    <Sequence>
      <Fallback>
        <Sequence name="it sees the thief">
          <ff_CanSeeEnemy/>
          <Script code="lead = senses.last_enemy_position"/>
          <ForceSuccess>
            <Cooldown msec="6000">
              <Sequence>
                <ff_Say text="Thief!"/>
                <ff_AimAt who="{nearest_enemy}"/>
                <ff_CallAllies kind="help" cells="11"/>
                <sound_alarm/>
              </Sequence>
            </Cooldown>
          </ForceSuccess>
        </Sequence>
        <Sequence name="a dart, or a call for help">
          <ff_IsAlarmed/>
          <Script code="lead = ff_AlarmPlace"/>
        </Sequence>
        <Sequence name="footsteps">
          <ff_HeardStrangeNoise/>
          <Script code="lead = ff_NoisePlace"/>
        </Sequence>
      </Fallback>
      <Script code="roused = senses.time"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="TakeCover">
    <Sequence _state="Cover">
      <ff_Say text="Reloading!"/>
      <ff_DropTarget/>
      <ForceSuccess><Timeout msec="3000"><RunToBest query="Cover" subject="{lead}"/></Timeout></ForceSuccess>
      <ff_FacePlace place="{lead}"/>
      <Cast action="Reload"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Engage">
    <Sequence>
      <ff_FaceAhead/>
      <ff_AimAt who="{nearest_enemy}"/>
      <Fallback>
        <Sequence _skipIf="!ff_TargetInRange" _state="Fight">
          <ff_Stand/>
          <Cast action="Shoot"/>
        </Sequence>
        <ff_Approach distance="4" _state="Chase"/>
      </Fallback>
    </Sequence>
  </BehaviorTree>

  <!-- First to the lead, and then behind one thing after another near it. -->
  <BehaviorTree ID="Search">
    <Sequence _state="Search">
      <ff_DropTarget/>
      <ff_FaceAhead/>
      <ForceSuccess><RunTo place="{lead}"/></ForceSuccess>
      <KeepRunningUntilFailure>
        <Sequence>
          <Wait seconds="0.8"/>
          <WalkToBest query="Search" subject="{lead}"/>
        </Sequence>
      </KeepRunningUntilFailure>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Notice">
    <Sequence _state="Notice">
      <ff_Stand/>
      <ff_FacePlace place="{ff_SuspicionPlace}"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Patrol">
    <Sequence _state="Patrol">
      <ff_FaceAhead/>
      <ForceSuccess>
        <IfThenElse>
          <is_gem_stolen/>
          <RunTo place="{round[leg % count(round)]}"/>
          <WalkTo place="{round[leg % count(round)]}"/>
        </IfThenElse>
      </ForceSuccess>
      <Wait seconds="{pause}" _onSuccess="leg += 1"/>
    </Sequence>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Watchman">
      <input_port name="round" type="list&lt;point>">places to walk in turn</input_port>
      <input_port name="pause" type="double" default="1.5">seconds that it stands at each</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
