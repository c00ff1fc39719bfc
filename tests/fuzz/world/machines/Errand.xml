<Machine format="1" start="Run">
  <Parameter name="goal" type="point" default="5.5 0 5.5"/>
  <Variable name="steps" start="0"/>
  <State name="Run" do="RunTo(goal)">
    <Execute><Set name="steps" to="steps + 1"/></Execute>
    <Transition to="There" when="state.succeeded"/>
    <Transition to="Lost" when="state.failed or steps > 3"/>
  </State>
  <State name="There" ends="success"/>
  <State name="Lost" ends="failure"/>
</Machine>
