<?xml version="1.0" encoding="UTF-8"?>
<!-- A guard that stands at a post or patrols, investigates noises, and chases enemies as far as its leash allows.
     It acts exactly as GuardFSM does, and so does machines/GuardChart.xml.
     Each think takes the first branch that applies. A node's _state is the state that the game then sees. -->
<root BTCPP_format="4" main_tree_to_execute="GuardTree">
  <BehaviorTree ID="GuardTree" _state="Watch">
    <Sequence>
      <RunOnce>
        <Script code="post := cell; facing := heading; next := 0; spot := cell; glances := 0; wait_until := 0; call_at := 0"/>
      </RunOnce>
      <Fallback>
        <SubTree ID="Engage" _autoremap="true" _skipIf="!(in_state('Chase') || in_state('Fight'))"/>
        <SubTree ID="Notice" _autoremap="true"/>
        <SubTree ID="Investigate" _autoremap="true" _skipIf="!in_state('Investigate')"/>
        <SubTree ID="Search" _autoremap="true" _skipIf="!in_state('Search')"/>
        <SubTree ID="Return" _autoremap="true" _skipIf="!in_state('Return')"/>
        <SubTree ID="WalkTask" _autoremap="true" _skipIf="!ff_HasTask"/>
        <SubTree ID="Patrol" _autoremap="true" _skipIf="!in_state('Patrol')"/>
        <SubTree ID="Watch" _autoremap="true" _successIf="tick &lt; wait_until"/>
      </Fallback>
    </Sequence>
  </BehaviorTree>

  <!-- The reasons to leave its post, with the most urgent first. -->
  <BehaviorTree ID="Notice">
    <Fallback>
      <SubTree ID="Challenge" _skipIf="!ff_EnemyInRange"/>
      <!-- After giving up a chase it waits, or an enemy at the leash's end would make it turn at every step. -->
      <Sequence name="an intruder" _skipIf="in_state('Return') &amp;&amp; tick &lt; wait_until">
        <ff_CanStrike who="{nearest_enemy}" post="{post}" leash="{leash}"/>
        <SubTree ID="Challenge"/>
      </Sequence>
      <Sequence name="a blow from behind, or a call for help">
        <ff_IsAlarmed/>
        <ff_AlarmPlace result="{spot}"/>
        <SubTree ID="SetOut" _autoremap="true"/>
        <Script code="intent.pace = 'run'"/>
      </Sequence>
      <Sequence name="a noise" _skipIf="in_state('Investigate') &amp;&amp; intent.pace == 'run'">
        <ff_HeardStrangeNoise/>
        <ff_NoisePlace result="{spot}"/>
        <SubTree ID="SetOut" _autoremap="true"/>
      </Sequence>
    </Fallback>
  </BehaviorTree>

  <!-- Fighting -->

  <BehaviorTree ID="Challenge">
    <Sequence _state="Chase" _animation="run">
      <ff_Stand/>
      <ff_FaceAhead/>
      <ff_AimAt who="{nearest_enemy}"/>
      <AlwaysSuccess _state="Fight" _skipIf="!ff_EnemyInRange"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Engage">
    <Sequence>
      <ff_CallAllies kind="help" cells="{call}" _onSuccess="call_at = ff_TickAfter(callEvery)"
                     _skipIf="!target_seen || call == 0 || tick &lt; call_at"/>
      <Fallback>
        <Sequence name="strike">
          <ff_TargetInRange/>
          <ff_Stand/>
          <ff_CastBest _state="Fight" _animation="attack"/>
        </Sequence>
        <ff_IsCasting name="finish the cast" _skipIf="!in_state('Fight')"/>
        <SubTree ID="Challenge" _skipIf="!ff_EnemyInRange"/>
        <Sequence name="chase" _skipIf="!target_seen || ff_IsHeldBack(target_cell, post, leash)">
          <ff_CanStrike who="{target}" post="{post}" leash="{leash}"/>
          <ff_Approach distance="{attack_range}" _state="Chase"/>
        </Sequence>
        <SubTree ID="GoBack" name="give up" _autoremap="true" _skipIf="!target_seen"
                 _onSuccess="wait_until = ff_TickAfter(search)"/>
        <SubTree ID="Challenge" _skipIf="!ff_CanStrike(nearest_enemy, post, leash)"/>
        <Sequence name="go where it was last seen" _skipIf="!target || !last_enemy">
          <Script code="spot = last_enemy_cell"/>
          <SubTree ID="SetOut" _autoremap="true"/>
          <Script code="intent.pace = 'run'"/>
        </Sequence>
        <SubTree ID="GoBack" _autoremap="true"/>
      </Fallback>
    </Sequence>
  </BehaviorTree>

  <!-- Investigating: go to the spot, look four ways, and go back. -->

  <BehaviorTree ID="SetOut">
    <Sequence>
      <ff_DropTarget/>
      <IfThenElse>
        <ff_IsHeldBack goal="{spot}" post="{post}" leash="{leash}"/>
        <SubTree ID="StartSearch" _autoremap="true"/>
        <Sequence _state="Investigate" _animation="stalk">
          <ff_FaceAhead/>
          <ff_GoNear place="{spot}" within="1.5"/>
        </Sequence>
      </IfThenElse>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Investigate">
    <Fallback>
      <ScriptCondition code="movement == 'under_way' &amp;&amp; !ff_IsHeldBack(spot, post, leash)"/>
      <SubTree ID="StartSearch" _autoremap="true"/>
    </Fallback>
  </BehaviorTree>

  <BehaviorTree ID="StartSearch">
    <Sequence _state="Search" _animation="look">
      <ff_Stand/>
      <ff_FacePlace place="{spot}"/>
      <Script code="glances = 1; wait_until = ff_TickAfter(search / 4)"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Search">
    <Fallback _successIf="tick &lt; wait_until">
      <SubTree ID="GoBack" _autoremap="true" _skipIf="glances &lt; 4"/>
      <ff_FaceHeading degrees="{floor(heading) + 90}" _onSuccess="glances += 1; wait_until = ff_TickAfter(search / 4)"/>
    </Fallback>
  </BehaviorTree>

  <BehaviorTree ID="GoBack">
    <Sequence _state="Return" _animation="walk">
      <ff_DropTarget/>
      <ff_FaceAhead/>
      <ff_GoTo place="{post}"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Return">
    <Fallback>
      <ff_IsMoving/>
      <SubTree ID="Halt" _autoremap="true"/>
    </Fallback>
  </BehaviorTree>

  <!-- On duty. Its post moves along with it. -->

  <BehaviorTree ID="Halt">
    <Sequence _state="Watch" _animation="idle">
      <ff_Stand/>
      <ff_FaceHeading degrees="{facing}"/>
      <Script code="wait_until = ff_TickAfter(pause)"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Watch">
    <Sequence>
      <ff_TendWounds/>
      <Fallback>
        <SubTree ID="Halt" _autoremap="true" _skipIf="count(round) > 0"/>
        <Sequence _state="Patrol" _animation="walk">
          <ff_FaceAhead/>
          <ff_GoTo place="{round[next % count(round)]}"/>
        </Sequence>
      </Fallback>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Patrol">
    <Sequence>
      <Script code="post = cell; facing = heading"/>
      <SubTree ID="Halt" _autoremap="true" _skipIf="ff_IsMoving" _onSuccess="next += 1"/>
    </Sequence>
  </BehaviorTree>

  <!-- A task has waits and headings of its own. -->
  <BehaviorTree ID="WalkTask">
    <Sequence _state="Patrol">
      <Script code="post = cell; facing = heading"/>
      <ff_FaceAhead/>
      <ff_FollowTask/>
      <ff_TendWounds _state="Watch" _skipIf="ff_IsMoving"/>
    </Sequence>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="GuardTree">
      <input_port name="round" type="list&lt;place>">places to walk in turn; without any, it keeps the post where it starts</input_port>
      <input_port name="pause" type="double" default="2">seconds that it stands at each place</input_port>
      <input_port name="leash" type="double" default="10">cells that it will go from its post, or from where it left its round</input_port>
      <input_port name="search" type="double" default="4">seconds that it looks around before it gives up</input_port>
      <input_port name="call" type="double" default="15">cells that its call for help carries; 0 is no call</input_port>
      <input_port name="callEvery" type="double" default="5">seconds between its calls for help</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
