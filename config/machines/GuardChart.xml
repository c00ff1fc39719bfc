<?xml version="1.0" encoding="UTF-8"?>
<!-- A guard that stands at a post or patrols, investigates noises, and chases enemies as far as its leash allows.
     It acts exactly as GuardFSM does, and so does trees/GuardTree.xml. -->
<Machine format="1" start="Watch">
  <Parameter name="round" type="place" list="true" help="places to walk in turn; without any, it keeps the post where it starts"/>
  <Parameter name="pause" default="2" min="0" max="3600" help="seconds that it stands at each place"/>
  <Parameter name="leash" default="10" min="0" max="10000" help="cells that it will go from its post, or from where it left its round"/>
  <Parameter name="search" default="4" min="0" max="3600" help="seconds that it looks around before it gives up"/>
  <Parameter name="call" default="15" min="0" max="1000" help="cells that its call for help carries; 0 is no call"/>
  <Parameter name="callEvery" default="5" min="0" max="3600" help="seconds between its calls for help"/>

  <Variable name="post" start="senses.cell"/>
  <Variable name="facing" start="senses.heading"/> <!-- its heading at its post -->
  <Variable name="next" start="0"/>                <!-- the number of the next place on its round -->
  <Variable name="spot" start="senses.cell"/>      <!-- the place that it is investigating -->
  <Variable name="glances" start="0"/>             <!-- how many ways it has looked in this search -->
  <Variable name="wait_until" start="0"/>          <!-- the tick at which its pause or its glance is over -->
  <Variable name="call_at" start="0"/>             <!-- the first tick at which it may call again -->

  <!-- A state's own transitions are tried before its parent's. An enemy must take priority over every other
       activity, so all the transitions are in Peace, from the most urgent to the least. -->
  <State name="Peace" x="40" y="40">
    <Enter><Call>ff_DropTarget</Call></Enter>

    <!-- An enemy. After giving up a chase it waits, or an enemy at the leash's end would make it turn at every step. -->
    <Transition to="Fight" when="ff_EnemyInRange"/>
    <Transition to="Chase" when="ff_CanStrike(nearest_enemy, post, leash) and (tick >= wait_until or not in_state('Return'))"/>

    <!-- A blow from behind, or a call for help. -->
    <Transition to="Search" when="ff_IsAlarmed and ff_IsHeldBack(ff_AlarmPlace, post, leash)">
      <Set name="spot" to="ff_AlarmPlace"/>
    </Transition>
    <Transition to="Investigate" when="ff_IsAlarmed">
      <Set name="spot" to="ff_AlarmPlace"/>
      <Call>ff_RunNear(spot, 1.5)</Call>
    </Transition>

    <!-- A noise, unless it is running to a spot already. -->
    <Transition to="Search" when="ff_HeardStrangeNoise and not (in_state('Investigate') and intent.pace = 'run')
                                  and ff_IsHeldBack(ff_NoisePlace, post, leash)">
      <Set name="spot" to="ff_NoisePlace"/>
    </Transition>
    <Transition to="Investigate" when="ff_HeardStrangeNoise and not (in_state('Investigate') and intent.pace = 'run')">
      <Set name="spot" to="ff_NoisePlace"/>
      <Call>ff_GoNear(spot, 1.5)</Call>
    </Transition>

    <!-- Investigating: go to the spot, look four ways, and go back. -->
    <Transition to="Search" when="in_state('Investigate') and (movement &lt;> 'under_way' or ff_IsHeldBack(spot, post, leash))"/>
    <Transition to="Return" when="in_state('Search') and tick >= wait_until and glances = 4"/>
    <Transition when="in_state('Search') and tick >= wait_until">
      <Call>ff_FaceHeading(floor(heading) + 90)</Call>
      <Set name="glances" to="glances + 1"/>
      <Set name="wait_until" to="ff_TickAfter(search / 4)"/>
    </Transition>
    <Transition to="Watch" when="in_state('Return') and not ff_IsMoving">
      <Call>ff_Stand</Call><Call>ff_FaceHeading(facing)</Call>
      <Set name="wait_until" to="ff_TickAfter(pause)"/>
    </Transition>

    <!-- A task, which has waits and headings of its own. -->
    <Transition to="Patrol" when="in_state('Duty') and ff_HasTask and ff_IsMoving">
      <Set name="post" to="senses.cell"/><Set name="facing" to="senses.heading"/>
      <Call>ff_FollowTask</Call>
    </Transition>
    <Transition to="Watch" when="in_state('Duty') and ff_HasTask">
      <Set name="post" to="senses.cell"/><Set name="facing" to="senses.heading"/>
      <Call>ff_FaceAhead</Call><Call>ff_FollowTask</Call><Call>ff_TendWounds</Call>
    </Transition>

    <!-- Its round, or else its post. -->
    <Transition to="Watch" when="in_state('Patrol') and not ff_IsMoving">
      <Set name="post" to="senses.cell"/><Set name="facing" to="senses.heading"/>
      <Call>ff_Stand</Call><Call>ff_FaceHeading(facing)</Call>
      <Set name="wait_until" to="ff_TickAfter(pause)"/>
      <Set name="next" to="next + 1"/>
    </Transition>
    <Transition to="Patrol" when="in_state('Watch') and tick >= wait_until and count(round) > 0">
      <Call>ff_TendWounds</Call>
      <Call>ff_GoTo(round[next % count(round)])</Call>
    </Transition>
    <Transition when="in_state('Watch') and tick >= wait_until">
      <Call>ff_TendWounds</Call><Call>ff_Stand</Call><Call>ff_FaceHeading(facing)</Call>
      <Set name="wait_until" to="ff_TickAfter(pause)"/>
    </Transition>

    <State name="Duty">
      <State name="Watch" animation="idle"/>
      <State name="Patrol" animation="walk">
        <Enter><Call>ff_FaceAhead</Call></Enter>
        <Execute><Set name="post" to="senses.cell"/><Set name="facing" to="senses.heading"/></Execute>
      </State>
    </State>
    <State name="Investigate" animation="stalk">
      <Enter><Call>ff_FaceAhead</Call></Enter>
    </State>
    <State name="Search" animation="look">
      <Enter>
        <Call>ff_Stand</Call><Call>ff_FacePlace(spot)</Call>
        <Set name="glances" to="1"/>
        <Set name="wait_until" to="ff_TickAfter(search / 4)"/>
      </Enter>
    </State>
    <State name="Return" animation="walk">
      <Enter><Call>ff_FaceAhead</Call><Call>ff_GoTo(post)</Call></Enter>
    </State>
  </State>

  <!-- It fights and it calls for help, both at once. -->
  <Parallel name="Combat" x="560" y="40">
    <State name="Engage">
      <Enter><Call>ff_Stand</Call><Call>ff_FaceAhead</Call><Call>ff_AimAt(nearest_enemy)</Call></Enter>

      <!-- An internal transition stays within Engage. Any other re-enters Engage, which picks a new target. -->
      <Transition to="Fight" internal="true" when="ff_TargetInRange"><Call>ff_CastBest</Call></Transition>
      <Transition to="Fight" when="ff_EnemyInRange"/>
      <Transition to="Chase" internal="true"
                  when="target_seen and ff_CanStrike(target, post, leash) and not ff_IsHeldBack(target_cell, post, leash)">
        <Call>ff_Approach(attack_range)</Call>
      </Transition>
      <Transition to="Return" when="target_seen"><Set name="wait_until" to="ff_TickAfter(search)"/></Transition>

      <!-- Its target is dead, or out of sight. -->
      <Transition to="Chase" when="ff_CanStrike(nearest_enemy, post, leash)"/>
      <Transition to="Return" when="not target or not last_enemy"/>
      <Transition to="Search" when="ff_IsHeldBack(last_enemy_cell, post, leash)">
        <Set name="spot" to="last_enemy_cell"/>
      </Transition>
      <Transition to="Investigate">
        <Set name="spot" to="last_enemy_cell"/>
        <Call>ff_RunNear(spot, 1.5)</Call>
      </Transition>

      <State name="Chase" animation="run"/>
      <State name="Fight" animation="attack">
        <Enter><Call>ff_Stand</Call></Enter>
        <Transition to="Fight" when="ff_IsCasting and not ff_TargetInRange"/> <!-- It finishes its cast first. -->
      </State>
    </State>

    <State name="Voice">
      <Transition when="target_seen and call > 0 and tick >= call_at">
        <Call>ff_CallAllies('help', call)</Call>
        <Set name="call_at" to="ff_TickAfter(callEvery)"/>
      </Transition>
    </State>
  </Parallel>
</Machine>
