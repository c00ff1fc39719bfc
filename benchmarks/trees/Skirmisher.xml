<?xml version="1.0" encoding="UTF-8"?>
<!-- 19 nodes, for the shipped `patrol` scenario. It shoots while it can, and otherwise runs away, refills and wanders. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Skirmisher">
    <ReactiveFallback>
      <ReactiveSequence>
        <ff_CanSeeEnemy/>
        <Fallback>
          <Sequence>
            <ff_CanCast action="Shoot"/>
            <ff_Approach distance="4"/>
            <Repeat num_cycles="10">
              <ff_Cast action="Shoot"/>
            </Repeat>
          </Sequence>
          <Sequence>
            <ff_Flee/>
            <KeepRunningUntilFailure>
              <ff_CanSeeEnemy/>
            </KeepRunningUntilFailure>
          </Sequence>
        </Fallback>
      </ReactiveSequence>
      <Sequence>
        <ff_DropTarget/>
        <ff_Stand/>
        <ff_Cast action="Refill"/>
        <KeepRunningUntilFailure>
          <ff_Wander cells="8"/>
        </KeepRunningUntilFailure>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
