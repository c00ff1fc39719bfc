<Machine format="1" start="Wait">
  <State name="Wait" animation="idle" x="10" y="10">
    <Enter><Call>ff_Stand</Call></Enter>
    <Exit>
      <Call>ff_DropTarget</Call>
      <Call>ff_AskForPlace('Whole', senses.cell)</Call>
      <Call>ff_AskForPlace('Round', senses.cell)</Call>
      <Call>ff_AskForPlace('Chime', senses.cell)</Call>
    </Exit>
    <Transition to="Roam" when="time_in_state > 1"/>
  </State>
  <State name="Roam"><Execute><Call>ff_Wander(3)</Call></Execute></State>
</Machine>
