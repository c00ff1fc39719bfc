<?xml version="1.0" encoding="UTF-8"?>
<!-- The tree of `ebertan bench`, which acts exactly like machines/Patrol.xml: it wanders, shoots until its resources are
     spent, runs away and refills. It needs no memory, because its current move shows what it was doing. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Patrol" _state="Patrol">
    <IfThenElse>
      <ScriptCondition code="resources > 0"/>

      <IfThenElse name="armed">
        <ScriptCondition code="intent.move == 'follow'"/>
        <IfThenElse name="in a fight">
          <ff_EnemyDead/>
          <Sequence _state="Patrol">
            <ff_Stand/>
            <ff_Wander cells="8"/>
          </Sequence>
          <ff_Cast action="Shoot"/>
        </IfThenElse>
        <IfThenElse name="at peace">
          <ff_CanSeeEnemy/>
          <Sequence _state="Attack">
            <ff_Approach distance="4"/>
            <ff_Cast action="Shoot"/>
          </Sequence>
          <ff_Wander cells="8" _state="Patrol"/>
        </IfThenElse>
      </IfThenElse>

      <IfThenElse name="spent">
        <ScriptCondition code="(intent.move == 'follow' &amp;&amp; !ff_EnemyDead) || (intent.move == 'flee' &amp;&amp; ff_CanSeeEnemy)"/>
        <ff_Flee _state="RunAway"/>
        <Sequence _state="Refill">
          <ff_DropTarget/>
          <ff_Stand/>
          <ff_Cast action="Refill"/>
        </Sequence>
      </IfThenElse>
    </IfThenElse>
  </BehaviorTree>
</root>
