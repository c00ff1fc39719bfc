<?xml version="1.0" encoding="UTF-8"?>
<!-- A version of Patrol.xml for `ebertan bench` that calls the named functions of the plugin `patrol`. -->
<Machine format="1" start="Patrol">
  <State name="Patrol" x="40" y="40">
    <Enter><Call>ff_Patrol</Call></Enter>
    <Execute><Call>ff_Patrol</Call></Execute>
    <Transition to="Attack" when="ff_CanSeeEnemy and ff_GetResources > 0"/>
  </State>
  <State name="Attack" x="560" y="40">
    <Enter><Call>ff_Attack</Call></Enter>
    <Execute><Call>ff_Attack</Call></Execute>
    <Transition to="Patrol" when="ff_EnemyDead and ff_GetResources > 0"/>
    <Transition to="Refill" when="ff_EnemyDead"/>
    <Transition to="RunAway" when="ff_GetResources = 0"/>
  </State>
  <State name="RunAway" x="560" y="380">
    <Enter><Call>ff_RunAway</Call></Enter>
    <Execute><Call>ff_RunAway</Call></Execute>
    <Transition to="Refill" when="not ff_CanSeeEnemy"/>
  </State>
  <State name="Refill" x="40" y="380">
    <Enter><Call>ff_Refill</Call></Enter>
    <Execute><Call>ff_Refill</Call></Execute>
    <Transition to="Attack" when="ff_GetResources > 0 and ff_CanSeeEnemy"/>
    <Transition to="Patrol" when="ff_GetResources > 0"/>
  </State>
</Machine>
