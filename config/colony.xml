<?xml version="1.0" encoding="UTF-8"?>
<!-- 200 colonists share 50 benches, 60 beds and four tables. Each acts on its greatest need that has a free place:
     see trees/Colonist.xml, and machines/Shift.xml for its work. -->
<Scenario format="1" title="The colony" seed="1" timeLimit="300">
  <Map width="60" depth="38">
    <Terrain name="grass" colour="#9cba6c"/>

    <!-- The workshop, with three doors to the east -->
    <Obstacle x="1" z="1" width="18" depth="1" height="3"/>
    <Obstacle x="1" z="36" width="18" depth="1" height="3"/>
    <Obstacle x="1" z="2" width="1" depth="34" height="3"/>
    <Obstacle x="18" z="2" width="1" depth="5" height="3"/>
    <Obstacle x="18" z="10" width="1" depth="7" height="3"/>
    <Obstacle x="18" z="21" width="1" depth="7" height="3"/>
    <Obstacle x="18" z="31" width="1" depth="5" height="3"/>

    <!-- The dormitory, with three doors to the west -->
    <Obstacle x="41" z="1" width="18" depth="1" height="3"/>
    <Obstacle x="41" z="36" width="18" depth="1" height="3"/>
    <Obstacle x="58" z="2" width="1" depth="34" height="3"/>
    <Obstacle x="41" z="2" width="1" depth="5" height="3"/>
    <Obstacle x="41" z="10" width="1" depth="7" height="3"/>
    <Obstacle x="41" z="21" width="1" depth="7" height="3"/>
    <Obstacle x="41" z="31" width="1" depth="5" height="3"/>

    <!-- The tables -->
    <Obstacle x="26" z="4" width="1" depth="1" height="1"/>
    <Obstacle x="33" z="4" width="1" depth="1" height="1"/>
    <Obstacle x="26" z="33" width="1" depth="1" height="1"/>
    <Obstacle x="33" z="33" width="1" depth="1" height="1"/>
  </Map>

  <Spawn count="200">
    <Name>Colonist</Name>
    <Tree every="3">Colonist</Tree>
    <Character>Colonist</Character>
    <Area x="20" z="8" width="20" depth="22"/>
  </Spawn>

  <!-- A table is an obstacle, so its slots lie around it. -->
  <Object name="Table1" x="26" z="4" tags="table" slots="8"/>
  <Object name="Table2" x="33" z="4" tags="table" slots="8"/>
  <Object name="Table3" x="26" z="33" tags="table" slots="8"/>
  <Object name="Table4" x="33" z="33" tags="table" slots="8"/>

  <Object name="Bench1" x="3" z="4" tags="bench"/>
  <Object name="Bench2" x="3" z="7" tags="bench"/>
  <Object name="Bench3" x="3" z="10" tags="bench"/>
  <Object name="Bench4" x="3" z="13" tags="bench"/>
  <Object name="Bench5" x="3" z="16" tags="bench"/>
  <Object name="Bench6" x="3" z="21" tags="bench"/>
  <Object name="Bench7" x="3" z="24" tags="bench"/>
  <Object name="Bench8" x="3" z="27" tags="bench"/>
  <Object name="Bench9" x="3" z="30" tags="bench"/>
  <Object name="Bench10" x="3" z="33" tags="bench"/>
  <Object name="Bench11" x="6" z="4" tags="bench"/>
  <Object name="Bench12" x="6" z="7" tags="bench"/>
  <Object name="Bench13" x="6" z="10" tags="bench"/>
  <Object name="Bench14" x="6" z="13" tags="bench"/>
  <Object name="Bench15" x="6" z="16" tags="bench"/>
  <Object name="Bench16" x="6" z="21" tags="bench"/>
  <Object name="Bench17" x="6" z="24" tags="bench"/>
  <Object name="Bench18" x="6" z="27" tags="bench"/>
  <Object name="Bench19" x="6" z="30" tags="bench"/>
  <Object name="Bench20" x="6" z="33" tags="bench"/>
  <Object name="Bench21" x="9" z="4" tags="bench"/>
  <Object name="Bench22" x="9" z="7" tags="bench"/>
  <Object name="Bench23" x="9" z="10" tags="bench"/>
  <Object name="Bench24" x="9" z="13" tags="bench"/>
  <Object name="Bench25" x="9" z="16" tags="bench"/>
  <Object name="Bench26" x="9" z="21" tags="bench"/>
  <Object name="Bench27" x="9" z="24" tags="bench"/>
  <Object name="Bench28" x="9" z="27" tags="bench"/>
  <Object name="Bench29" x="9" z="30" tags="bench"/>
  <Object name="Bench30" x="9" z="33" tags="bench"/>
  <Object name="Bench31" x="12" z="4" tags="bench"/>
  <Object name="Bench32" x="12" z="7" tags="bench"/>
  <Object name="Bench33" x="12" z="10" tags="bench"/>
  <Object name="Bench34" x="12" z="13" tags="bench"/>
  <Object name="Bench35" x="12" z="16" tags="bench"/>
  <Object name="Bench36" x="12" z="21" tags="bench"/>
  <Object name="Bench37" x="12" z="24" tags="bench"/>
  <Object name="Bench38" x="12" z="27" tags="bench"/>
  <Object name="Bench39" x="12" z="30" tags="bench"/>
  <Object name="Bench40" x="12" z="33" tags="bench"/>
  <Object name="Bench41" x="15" z="4" tags="bench"/>
  <Object name="Bench42" x="15" z="7" tags="bench"/>
  <Object name="Bench43" x="15" z="10" tags="bench"/>
  <Object name="Bench44" x="15" z="13" tags="bench"/>
  <Object name="Bench45" x="15" z="16" tags="bench"/>
  <Object name="Bench46" x="15" z="21" tags="bench"/>
  <Object name="Bench47" x="15" z="24" tags="bench"/>
  <Object name="Bench48" x="15" z="27" tags="bench"/>
  <Object name="Bench49" x="15" z="30" tags="bench"/>
  <Object name="Bench50" x="15" z="33" tags="bench"/>

  <Object name="Bed1" x="45" z="4" tags="bed"/>
  <Object name="Bed2" x="45" z="7" tags="bed"/>
  <Object name="Bed3" x="45" z="10" tags="bed"/>
  <Object name="Bed4" x="45" z="13" tags="bed"/>
  <Object name="Bed5" x="45" z="16" tags="bed"/>
  <Object name="Bed6" x="45" z="21" tags="bed"/>
  <Object name="Bed7" x="45" z="24" tags="bed"/>
  <Object name="Bed8" x="45" z="27" tags="bed"/>
  <Object name="Bed9" x="45" z="30" tags="bed"/>
  <Object name="Bed10" x="45" z="33" tags="bed"/>
  <Object name="Bed11" x="47" z="4" tags="bed"/>
  <Object name="Bed12" x="47" z="7" tags="bed"/>
  <Object name="Bed13" x="47" z="10" tags="bed"/>
  <Object name="Bed14" x="47" z="13" tags="bed"/>
  <Object name="Bed15" x="47" z="16" tags="bed"/>
  <Object name="Bed16" x="47" z="21" tags="bed"/>
  <Object name="Bed17" x="47" z="24" tags="bed"/>
  <Object name="Bed18" x="47" z="27" tags="bed"/>
  <Object name="Bed19" x="47" z="30" tags="bed"/>
  <Object name="Bed20" x="47" z="33" tags="bed"/>
  <Object name="Bed21" x="49" z="4" tags="bed"/>
  <Object name="Bed22" x="49" z="7" tags="bed"/>
  <Object name="Bed23" x="49" z="10" tags="bed"/>
  <Object name="Bed24" x="49" z="13" tags="bed"/>
  <Object name="Bed25" x="49" z="16" tags="bed"/>
  <Object name="Bed26" x="49" z="21" tags="bed"/>
  <Object name="Bed27" x="49" z="24" tags="bed"/>
  <Object name="Bed28" x="49" z="27" tags="bed"/>
  <Object name="Bed29" x="49" z="30" tags="bed"/>
  <Object name="Bed30" x="49" z="33" tags="bed"/>
  <Object name="Bed31" x="51" z="4" tags="bed"/>
  <Object name="Bed32" x="51" z="7" tags="bed"/>
  <Object name="Bed33" x="51" z="10" tags="bed"/>
  <Object name="Bed34" x="51" z="13" tags="bed"/>
  <Object name="Bed35" x="51" z="16" tags="bed"/>
  <Object name="Bed36" x="51" z="21" tags="bed"/>
  <Object name="Bed37" x="51" z="24" tags="bed"/>
  <Object name="Bed38" x="51" z="27" tags="bed"/>
  <Object name="Bed39" x="51" z="30" tags="bed"/>
  <Object name="Bed40" x="51" z="33" tags="bed"/>
  <Object name="Bed41" x="53" z="4" tags="bed"/>
  <Object name="Bed42" x="53" z="7" tags="bed"/>
  <Object name="Bed43" x="53" z="10" tags="bed"/>
  <Object name="Bed44" x="53" z="13" tags="bed"/>
  <Object name="Bed45" x="53" z="16" tags="bed"/>
  <Object name="Bed46" x="53" z="21" tags="bed"/>
  <Object name="Bed47" x="53" z="24" tags="bed"/>
  <Object name="Bed48" x="53" z="27" tags="bed"/>
  <Object name="Bed49" x="53" z="30" tags="bed"/>
  <Object name="Bed50" x="53" z="33" tags="bed"/>
  <Object name="Bed51" x="55" z="4" tags="bed"/>
  <Object name="Bed52" x="55" z="7" tags="bed"/>
  <Object name="Bed53" x="55" z="10" tags="bed"/>
  <Object name="Bed54" x="55" z="13" tags="bed"/>
  <Object name="Bed55" x="55" z="16" tags="bed"/>
  <Object name="Bed56" x="55" z="21" tags="bed"/>
  <Object name="Bed57" x="55" z="24" tags="bed"/>
  <Object name="Bed58" x="55" z="27" tags="bed"/>
  <Object name="Bed59" x="55" z="30" tags="bed"/>
  <Object name="Bed60" x="55" z="33" tags="bed"/>
</Scenario>
