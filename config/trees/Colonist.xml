<?xml version="1.0" encoding="UTF-8"?>
<!-- A colonist acts on its greatest need. If no place for that becomes free, Claim fails, and it tries the next need. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Colonist">
    <Sequence>
      <!-- Each colonist starts the day with different needs. -->
      <RunOnce>
        <Sequence>
          <ff_SetVariable variable="rest" value="{15 + ff_Random * 85}"/>
          <ff_SetVariable variable="food" value="{15 + ff_Random * 8500 % 85}"/>
          <Wait seconds="0.1"/>
        </Sequence>
      </RunOnce>

      <UtilitySelector>
        <Score value="rest" min="45" max="0" curve="root">
          <Sequence>
            <Claim tag="bed" _state="GoToBed" _animation="walk"/>
            <OccupyFor tag="bed" seconds="{(100 - rest) / 4}" _state="Sleep" _animation="sleep"/>
            <ff_SetVariable variable="rest" value="100"/>
          </Sequence>
        </Score>

        <Score value="food" min="45" max="0" curve="root">
          <Sequence>
            <Claim tag="table" _state="GoToEat" _animation="walk"/>
            <OccupyFor tag="table" seconds="6" _state="Eat" _animation="eat"/>
            <ff_SetVariable variable="food" value="100"/>
          </Sequence>
        </Score>

        <Score value="0.4">
          <Sequence>
            <Claim tag="bench" _state="GoToWork" _animation="walk"/>
            <Machine file="Shift" _state="Work" _animation="work"/>
          </Sequence>
        </Score>

        <!-- On the green, out of everyone's way. -->
        <Score value="0.01">
          <Sequence>
            <Script code="spot := place(22 + floor(ff_Random * 16), 9 + floor(ff_Random * 2000) % 20)"/>
            <WalkTo place="{spot}" _state="Idle" _animation="walk"/>
            <Wait seconds="3"/>
          </Sequence>
        </Score>
      </UtilitySelector>
    </Sequence>
  </BehaviorTree>
</root>
