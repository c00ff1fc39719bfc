<root BTCPP_format="4">
  <BehaviorTree ID="Main">
    <Sequence>
      <Script code="n := 1; mood := 'a'"/>
      <SetBlackboard output_key="spare" value="3"/>
      <ParallelAll max_failures="9">
        <Parallel success_count="2" failure_count="-1">
          <Sleep msec="700"/>
          <Delay delay_msec="300"><AlwaysSuccess _post="n += 1"/></Delay>
          <Inverter><AlwaysFailure/></Inverter>
        </Parallel>
        <Switch2 variable="{mood}" case_1="a" case_2="b"><Wait seconds="0.5"/><Flee/><AlwaysFailure/></Switch2>
        <IfThenElse><ScriptCondition code="n == 1 &amp;&amp; 7 % 2 != 0"/><Face place="1 9"/><AlwaysFailure/></IfThenElse>
        <WhileDoElse><ff_CanSeeEnemy/><Wait seconds="1"/><Sleep msec="500"/></WhileDoElse>
        <ReactiveSequence><ScriptCondition code="n &lt; 3"/><RunTo place="9;5" _while="senses.hp > 0"/></ReactiveSequence>
        <Fallback><ForceFailure><Sleep msec="200"/></ForceFailure><RunOnce><Script code="mood = 'b'"/></RunOnce></Fallback>
        <AsyncSequence><WasEntryUpdated entry="{n}"/><UnsetBlackboard key="spare"/></AsyncSequence>
        <AsyncFallback><AlwaysFailure/><SkipUnlessUpdated entry="{mood}"><AlwaysSuccess/></SkipUnlessUpdated></AsyncFallback>
        <Timeout msec="1500"><KeepRunningUntilFailure><Wait seconds="0.2"/></KeepRunningUntilFailure></Timeout>
        <LoopDouble queue="1;2.5;3" value="{item}"><Wait seconds="{item / 9}"/></LoopDouble>
        <Cooldown msec="2000"><Cast action="Heal"/></Cooldown>
        <RandomChoice weights="1;2"><Wait seconds="0.4"/><Sleep msec="600"/></RandomChoice>
        <UtilitySelector>
          <Score value="senses.hp" curve="smooth" min="0" max="300" weight="2"><Wait seconds="0.6"/></Score>
          <Score value="n" curve="root"><AlwaysSuccess/></Score>
        </UtilitySelector>
      </ParallelAll>
    </Sequence>
  </BehaviorTree>
</root>
