<root BTCPP_format="4">
  <BehaviorTree ID="Main"><Wait seconds="1"/></BehaviorTree>
</root>
