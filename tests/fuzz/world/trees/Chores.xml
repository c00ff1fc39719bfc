<root BTCPP_format="4">
  <BehaviorTree ID="Chores">
    <RandomChoice>
      <OccupyFor tag="bench" seconds="1"/>
      <Sequence><Claim tag="work"/><ff_Release/></Sequence>
      <Occupy tag="cart"/>
    </RandomChoice>
  </BehaviorTree>
</root>
