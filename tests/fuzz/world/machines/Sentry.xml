<Machine format="1" start="Walk">
  <State name="Walk" x="0" y="0">
    <Execute><Call>ff_FollowTask</Call></Execute>
    <Transition to="Fight" when="ff_CanSeeEnemy and ammo > 0"/>
  </State>
  <State name="Fight" animation="duel">
    <Enter><Call>ff_Approach(4)</Call></Enter>
    <Execute><Call>ff_CastBest</Call></Execute>
    <Exit><Call>ff_Say("Enough")</Call></Exit>
    <Transition to="Walk" when="ff_EnemyDead or time_in_state > 2"/>
  </State>
</Machine>
