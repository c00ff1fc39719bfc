<?xml version="1.0" encoding="UTF-8"?>
<!-- A boss. This statechart says which phase he is in, and a tree fights each phase: ebertan run warlord -->
<Machine format="1" start="Enthroned">
  <Parameter name="daze" default="2" min="0" max="60" help="seconds that a stun lasts"/>
  <Variable name="throne" start="senses.cell"/>

  <State name="Enthroned" animation="sit" do="WalkTo(throne)" x="40" y="40">
    <Enter><Call>ff_DropTarget</Call></Enter>
    <Transition to="Resume" when="ff_CanSeeEnemy"><Call>ff_Say('Who dares?')</Call></Transition>
  </State>

  <State name="Battle" x="460" y="40">
    <History name="Resume" start="Duel"/> <!-- returns him to his last phase -->
    <Transition on="stun" to="Stunned"/>
    <Transition to="Enthroned" when="not ff_CanSeeEnemy and (not last_enemy or last_enemy_seconds > 10)"/>

    <State name="Duel" animation="fight" tree="WarlordMelee">
      <Transition to="Retreat" when="ff_GetHealth &lt; 0.7"/>
    </State>

    <State name="Retreat" animation="run" do="RunTo(throne)">
      <Enter>
        <Call>ff_Say('Guards! To me!')</Call>
        <Call>ff_CallAllies('help', 40)</Call>
      </Enter>
      <Transition to="Barrage" when="state.done"/>
    </State>

    <State name="Barrage" animation="cast" tree="WarlordBarrage">
      <Transition to="Rage" when="ff_GetHealth &lt; 0.35"/>
    </State>

    <State name="Rage" animation="rage" tree="WarlordMelee">
      <With name="breather" to="0"/>
      <Enter>
        <Call>ff_Say('I will bury you all!')</Call>
        <Set name="intent.damage_scale" to="1.5"/>
      </Enter>
      <Exit><Set name="intent.damage_scale" to="1"/></Exit>
    </State>
  </State>

  <State name="Stunned" animation="reel" x="880" y="40">
    <Enter><Call>ff_Stand</Call></Enter>
    <Transition to="Resume" after="daze"/>
  </State>
</Machine>
