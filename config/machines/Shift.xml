<?xml version="1.0" encoding="UTF-8"?>
<!-- A shift at a bench, for trees/Colonist.xml. Leaving AtBench for any reason releases the bench. -->
<Machine format="1" start="AtBench">
  <Parameter name="pieces" default="4" min="1" max="100" help="that it makes in one shift"/>
  <Variable name="made" start="0"/>

  <State name="AtBench" do="Occupy('bench')" x="40" y="40">
    <Enter><Set name="made" to="0"/></Enter>
    <Transition to="Lost" when="state.failed"/>
    <Transition to="Done" when="made >= pieces or (made > 0 and min(rest, food) &lt; 10)"/>

    <State name="Approach">
      <Transition to="Craft" when="ff_IsAtClaim"/>
    </State>
    <State name="Craft">
      <Transition to="Approach" when="not ff_IsAtClaim"/>
      <Transition to="Craft" after="4">
        <Set name="made" to="made + 1"/>
        <Call>ff_SetVariable('goods', goods + 1)</Call>
      </Transition>
    </State>
  </State>

  <State name="Done" ends="success" x="480" y="40"/>
  <State name="Lost" ends="failure" x="480" y="160"/>
</Machine>
