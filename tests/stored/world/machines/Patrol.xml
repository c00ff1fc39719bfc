<?xml version="1.0" encoding="UTF-8"?>
<Machine format="1" start="Patrol">
  <State name="Patrol" x="40" y="40">
    <Enter>
      <Call>ff_DropTarget</Call>
      <Call>ff_Stand</Call>
      <Call>ff_Wander(8)</Call>
    </Enter>
    <Execute>
      <Call>ff_Wander(8)</Call>
    </Execute>
    <Transition to="Attack" when="ff_CanSeeEnemy and resources > 0"/>
  </State>
  <State name="Attack" x="560" y="40">
    <Enter>
      <Call>ff_Approach(4)</Call>
      <Call>ff_Cast("Shoot")</Call>
    </Enter>
    <Execute>
      <Call>ff_Cast("Shoot")</Call>
    </Execute>
    <Transition to="Patrol" when="ff_EnemyDead and resources > 0"/>
    <Transition to="Refill" when="ff_EnemyDead"/>
    <Transition to="RunAway" when="resources = 0"/>
  </State>
  <State name="RunAway" x="560" y="380">
    <Enter>
      <Call>ff_Flee</Call>
    </Enter>
    <Transition to="Refill" when="not ff_CanSeeEnemy"/>
  </State>
  <State name="Refill" x="40" y="380">
    <Enter>
      <Call>ff_DropTarget</Call>
      <Call>ff_Stand</Call>
      <Call>ff_Cast("Refill")</Call>
    </Enter>
    <Execute>
      <Call>ff_Cast("Refill")</Call>
    </Execute>
    <Transition to="Attack" when="resources > 0 and ff_CanSeeEnemy"/>
    <Transition to="Patrol" when="resources > 0"/>
  </State>
</Machine>
