<root BTCPP_format="4">
  <BehaviorTree ID="Stroller"><ff_Wander cells="8"/></BehaviorTree>
</root>
