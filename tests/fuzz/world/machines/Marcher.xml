<Machine start="March">
  <State name="March" do="MarchTo(28, 6)">
    <Enter><Call>ff_AddBoardNumber('side', 'marches', 1)</Call></Enter>
    <Execute><Call>ff_SetBoardPlace('squad', 'alarm', ff_SuspicionPlace)</Call></Execute>
    <Transition to="Fight" when="ff_CanSeeEnemy"/>
  </State>
  <State name="Fight" do="KeepFormation">
    <Enter><Call>ff_SetFormation('line', 2)</Call></Enter>
    <Execute><Call>ff_Shoot</Call></Execute>
    <Transition to="March" when="not ff_CanSeeEnemy"/>
  </State>
</Machine>
