<?xml version="1.0" encoding="UTF-8"?>
<!-- A soldier looks behind one thing after another, near where its squad last had a sign of the enemy. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Sweep">
    <Sequence>
      <Fallback>
        <RunToBest query="Search" subject="{ff_BoardPlace('squad', 'lead')}"/>
        <RunTo place="{ff_BoardPlace('squad', 'lead')}"/>
      </Fallback>
      <Wait seconds="0.5"/>
    </Sequence>
  </BehaviorTree>
</root>
