<?xml version="1.0" encoding="UTF-8"?>
<!-- The tree of `ebertan bench`, and the twin of machines/Patrol.xml: it wanders, shoots until its resources are
     spent, runs away and refills. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Patrol" _state="Patrol">
    <IfThenElse>
      <ScriptCondition code="resources > 0"/>
      <Fallback>
        <Sequence>
          <ScriptCondition code="in_state('Attack') ? !ff_EnemyDead : ff_CanSeeEnemy"/>
          <ff_Approach distance="4" _state="Attack"/>
          <ff_Cast action="Shoot"/>
        </Sequence>
        <Sequence>
          <ScriptCondition code="in_state('Patrol')"/>
          <ff_Wander cells="8"/>
        </Sequence>
        <Sequence _state="Patrol">
          <ff_DropTarget/>
          <ff_Stand/>
          <ff_Wander cells="8"/>
        </Sequence>
      </Fallback>
      <Fallback>
        <Sequence>
          <ScriptCondition code="in_state('Attack') ? !ff_EnemyDead : in_state('RunAway') &amp;&amp; ff_CanSeeEnemy"/>
          <ff_Flee _state="RunAway"/>
        </Sequence>
        <Sequence _state="Refill">
          <ff_DropTarget/>
          <ff_Stand/>
          <ff_Cast action="Refill"/>
        </Sequence>
      </Fallback>
    </IfThenElse>
  </BehaviorTree>
</root>
