<Machine format="1" start="Wait">
  <Parameter name="patience" type="number" list="false" default="1" min="0" max="9" help="Seconds"/>
  <Variable name="strolls" type="number" start="0"/>
  <Transition to="Wait" on="hush"/>
  <State name="Wait" animation="idle" x="10" y="10" do="Wait(patience)">
    <Enter><Call>ff_Stand</Call></Enter>
    <Exit>
      <Call>ff_DropTarget</Call>
      <Call>ff_AskForPlace('Whole', senses.cell)</Call>
      <Call>ff_AskForPlace('Round', senses.cell)</Call>
      <Call>ff_AskForPlace('Chime', senses.cell)</Call>
    </Exit>
    <Transition to="Roam" when="strolls &lt; 9" after="patience" internal="false">
      <Set name="strolls" to="strolls + 1"/>
    </Transition>
  </State>
  <Parallel name="Roam">
    <State name="Legs" start="Last">
      <History name="Last" deep="true" start="Stroll" x="10" y="90"/>
      <State name="Stroll">
        <Execute><Call>ff_Wander(3)</Call></Execute>
        <Transition to="Rest" on="tired"/>
      </State>
      <State name="Rest" ends="success"><Enter><Call>ff_Stand</Call></Enter></State>
    </State>
    <State name="Mind" tree="Idler"/>
    <State name="Voice" machine="Hummer"><With name="tune" to="'la'"/></State>
  </Parallel>
</Machine>
