<?xml version="1.0" encoding="UTF-8"?>
<!-- A soldier runs this in every state. It tells its squad what it sees or glimpses, and keeps its rifle loaded. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Lookout">
    <Sequence>
      <ForceSuccess>
        <Sequence>
          <Fallback>
            <Sequence>
              <ScriptCondition code="senses.happened.kill"/>
              <ff_EraseFromBoard board="squad" key="seen"/>
            </Sequence>
            <Sequence>
              <ff_CanSeeEnemy/>
              <ff_SetBoardPlace board="squad" key="lead" value="{senses.last_enemy_position}"/>
              <ff_SetBoardNumber board="squad" key="seen" value="{senses.time}"/>
            </Sequence>
            <Sequence>
              <ScriptCondition code="ff_Suspicion > 0.5 &amp;&amp; senses.time - ff_BoardNumber('squad', 'seen') > 5"/>
              <ff_SetBoardPlace board="squad" key="lead" value="{ff_SuspicionPlace}"/>
            </Sequence>
          </Fallback>
          <ff_SetBoardNumber board="squad" key="roused" value="{senses.time}"/>
        </Sequence>
      </ForceSuccess>
      <ScriptCondition code="!ff_IsCasting &amp;&amp; (ammo == 0 || ammo &lt; 3 &amp;&amp; !ff_CanSeeEnemy)"/>
      <ff_Cast action="Reload"/>
    </Sequence>
  </BehaviorTree>
</root>
