<?xml version="1.0" encoding="UTF-8"?>
<!-- A soldier in a squad that patrols, fights from cover, flanks, and searches: ebertan run intruder
     The squad's blackboard has `lead`, the best guess of where the enemy is; `seen`, the time when anyone last saw it;
     `roused`, the time of the last sign of any kind; and `leg`, the part of the round that they are on. -->
<Machine format="1" start="Duty">
  <Parameter name="round" type="place" list="true" help="the places that the squad marches between"/>
  <Parameter name="cover" type="boolean" default="true" help="whether it takes cover"/>
  <Variable name="foe" type="npc"/>
  <Variable name="aimed" start="0"/>      <!-- how many thinks it has spent aiming this shot -->
  <Variable name="threatened" start="0"/> <!-- how many thinks an enemy has spent aiming at it -->
  <Variable name="ducks" start="0"/>      <!-- how often it has taken cover since its last shot -->

  <Parallel name="Duty" x="40" y="40">
    <State name="Legs" start="March">
      <State name="Patrol">
        <Enter><Call>ff_FaceAhead</Call></Enter>
        <Transition to="Fire" when="ff_CanSeeEnemy"><Call>ff_Say('Contact!')</Call></Transition>
        <Transition to="Search" when="ff_BoardHas('squad', 'roused') and senses.time - ff_BoardNumber('squad', 'roused') &lt; 1"/>

        <State name="March" animation="walk" do="MarchTo(round[ff_BoardNumber('squad', 'leg') % count(round)])">
          <Transition to="Halt" when="state.done"/>
        </State>
        <State name="Halt" animation="idle">
          <Transition to="March" after="0.5">
            <Call>ff_AddBoardNumber('squad', 'leg', if(ff_IsLeader, 1, 0))</Call>
          </Transition>
        </State>
      </State>

      <State name="Search" animation="run" tree="Sweep">
        <Enter><Call>ff_DropTarget</Call><Call>ff_FaceAhead</Call></Enter>
        <Transition to="Fire" when="ff_CanSeeEnemy"><Call>ff_Say('There!')</Call></Transition>
        <Transition to="Choose" when="ff_BoardHas('squad', 'seen') and senses.time - ff_BoardNumber('squad', 'seen') &lt; 1"/>
        <Transition to="March" when="senses.time - ff_BoardNumber('squad', 'roused') > 20"/>
      </State>

      <State name="Fight">
        <!-- Soldiers with an odd rank may flank, while the others keep the enemy busy. -->
        <State name="Choose" animation="idle">
          <Enter><Call>ff_Stand</Call></Enter>
          <Transition to="Search" when="not ff_CanSeeEnemy and senses.time - ff_BoardNumber('squad', 'seen') > 1.5"/>
          <Transition to="Flank" when="ff_SquadRank % 2 = 1 and ff_Random &lt; 0.5"/>
          <Transition to="Advance"/>
        </State>

        <State name="Advance" animation="run" do="RunToBest('FiringPosition', ff_BoardPlace('squad', 'lead'))">
          <Execute><Call>ff_FacePlace(ff_BoardPlace('squad', 'lead'))</Call></Execute>
          <Transition to="Fire" when="state.succeeded or ff_EnemyInRange and senses.attackers > 0"/>
          <Transition to="Close" when="state.failed"/>
        </State>

        <State name="Flank" animation="run" do="RunToBest('Flank', ff_BoardPlace('squad', 'lead'))">
          <Enter><Call>ff_Say('Flanking!')</Call></Enter>
          <Execute><Call>ff_FacePlace(ff_BoardPlace('squad', 'lead'))</Call></Execute>
          <Transition to="Fire" when="state.succeeded or ff_EnemyInRange and senses.attackers > 0"/>
          <Transition to="Advance" when="state.failed"/>
        </State>

        <State name="Close" animation="run" do="RunTo(ff_BoardPlace('squad', 'lead'))">
          <Transition to="Choose" when="state.done or time_in_state > 1.5"/>
          <Transition to="Fire" when="ff_EnemyInRange"/>
        </State>

        <State name="Fire" animation="aim">
          <Enter><Call>ff_Stand</Call></Enter>
          <Execute>
            <Set name="foe" to="if(senses.casting = 'Shoot' or ff_TargetInRange, senses.target, senses.nearest_enemy)"/>
            <Call>ff_AimAt(if(senses.casting = 'Shoot' or ammo > 0 and not ff_IsCasting, foe, nobody))</Call>
            <Call>ff_FacePlace(if(ff_CanSeeEnemy, senses.last_enemy_position, ff_BoardPlace('squad', 'lead')))</Call>
            <Call>ff_Shoot</Call>
            <Set name="aimed" to="if(senses.casting = 'Shoot', aimed + 1, 0)"/>
            <Set name="threatened" to="if(senses.attackers > 0, threatened + 1, 0)"/>
            <Set name="ducks" to="if(aimed > 10, 0, ducks)"/>
          </Execute>
          <Exit><Call>ff_DropTarget</Call><Set name="aimed" to="0"/><Set name="threatened" to="0"/></Exit>
          <!-- A soldier that is being aimed at takes cover while the others shoot, unless it will fire first. -->
          <Transition to="TakeCover" when="cover and senses.attackers > 0 and ducks &lt; 6 and aimed &lt;= threatened"/>
          <Transition to="TakeCover" when="cover and senses.casting = 'Reload' and ff_CanSeeEnemy"/>
          <Transition to="Choose" when="not ff_IsCasting and not ff_EnemyInRange and time_in_state > 0.7"/>
        </State>

        <State name="TakeCover" animation="run" do="RunToBest('Cover', senses.last_enemy_position)">
          <Enter><Call>ff_FacePlace(senses.last_enemy_position)</Call><Set name="ducks" to="ducks + 1"/></Enter>
          <Transition to="Hide" when="state.succeeded"/>
          <Transition to="Exposed" when="state.failed"/>
        </State>

        <State name="Hide" animation="crouch">
          <Enter><Call>ff_DropTarget</Call></Enter>
          <Transition to="Fire" when="ff_EnemyInRange and time_in_state > 0.1"/>
          <Transition to="Choose" when="not ff_IsCasting and ammo > 0 and time_in_state > 0.3"/>
        </State>

        <!-- It has found no cover. -->
        <State name="Exposed" animation="aim">
          <Execute><Call>ff_Shoot</Call></Execute>
          <Transition to="Fire" after="2"/>
        </State>
      </State>
    </State>

    <State name="Wits" tree="Lookout">
      <Transition on="shot" when="ff_IsEnemy(event.from) and not ff_CanSeeEnemy">
        <Call>ff_SetBoardPlace('squad', 'lead', event.position)</Call>
        <Call>ff_SetBoardNumber('squad', 'roused', senses.time)</Call>
      </Transition>
    </State>
  </Parallel>
</Machine>
