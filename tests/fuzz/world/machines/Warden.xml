<Machine format="1" start="Awake">
  <Parameter name="leash" type="number" default="6" min="1" max="50"/>
  <Parameter name="round" type="place" list="true" default="2 2; 11 2; 6 8"/>
  <Parameter name="foe" type="npc"/>
  <Variable name="next" start="0"/>
  <Variable name="is_wary" start="false"/>
  <Variable name="word" start="'calm'"/>
  <Variable name="post" start="senses.cell"/>
  <Variable name="spot" type="point" start="point(1.5, 0, 2.5)"/>
  <Variable name="caller" type="npc" start="nobody"/>
  <Transition on="help; ask" internal="true">
    <Set name="caller" to="event.about"/>
    <Set name="word" to="event.text"/>
    <Set name="spot" to="event.position"/>
  </Transition>
  <Parallel name="Awake">
    <Transition to="Stunned" on="noise" when="distance(event.cell, post) &lt; leash * 2"/>
    <State name="Legs" start="Round">
      <History name="Last" deep="true" start="Round"/>
      <State name="Round" start="Go">
        <State name="Go" do="WalkTo(round[next])" animation="walk">
          <Transition to="Pause" when="state.done">
            <Set name="next" to="(next + 1) % count(round)"/>
          </Transition>
        </State>
        <State name="Pause" do="Wait(0.4)">
          <Transition to="Go" when="state.succeeded"/>
        </State>
        <Transition to="Fight" after="1.2"/>
      </State>
      <State name="Fight" tree="Skirmish">
        <With name="foe" to="if(caller = nobody, foe, caller)"/>
        <Enter><Set name="intent.pace" to="'run'"/></Enter>
        <Exit><Call>ff_Say(word)</Call></Exit>
        <Transition to="Home" when="state.done or time_in_state > 1.5"/>
      </State>
      <State name="Home" machine="Errand">
        <With name="goal" to="spot"/>
        <Transition to="Round" after="1"/>
      </State>
    </State>
    <State name="Eyes" start="Calm">
      <State name="Calm">
        <Enter><Call>ff_Say(word)</Call></Enter>
        <Transition to="Wary" when="senses.enemies > 0 or in_state('Pause')"/>
      </State>
      <State name="Wary" do="Face(post)">
        <Execute><Set name="is_wary" to="not is_wary"/></Execute>
        <Transition to="Calm" after="clamp(leash / 10, 0.2, 1)"/>
      </State>
    </State>
  </Parallel>
  <State name="Stunned">
    <Enter><Call>ff_Stand</Call></Enter>
    <Transition to="Last; Wary" after="0.4"/>
  </State>
</Machine>
