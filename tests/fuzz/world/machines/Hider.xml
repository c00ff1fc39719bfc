<Machine>
  <State name="Hide" do="RunToBest('Nook', place(1, 5))"><Transition to="Rest" when="state.done"/></State>
  <State name="Rest"><Transition to="Hide" when="ff_PathCost(senses.cell, place(1, 5)) > 0"/></State>
</Machine>
