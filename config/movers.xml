<?xml version="1.0" encoding="UTF-8"?>
<!-- Three travellers set out together for the hamlet beyond the lake. The Flyer crosses the water, the
     Amphibian fords the river to the north, and the Rover goes round the mountain and through the forest. -->
<Scenario format="1" title="Three ways past the lake" timeLimit="90">
  <!-- The image paints the forests. Where it is transparent, the height decides. -->
  <Map heights="maps/lake.png" terrain="maps/lake_forests.png" heightScale="20">
    <Terrain name="water" colour="#3c78b8" below="1.3"/>
    <Terrain name="mountain" colour="#9c9088" above="6"/>
    <Terrain name="forest" colour="#286038"/>
    <Terrain name="plain" colour="#9cba6c"/>
    <Obstacle x="114" z="34" width="4" depth="3" height="5"/>
    <Obstacle x="121" z="37" width="3" depth="4" height="5"/>
    <Obstacle x="118" z="44" width="4" depth="3" height="5"/>
  </Map>

  <NPC>
    <Name>Newt</Name>
    <Mover>Amphibian</Mover>
    <FSM>BasicFSM</FSM>
    <Position><X>8</X><Z>39</Z></Position>
    <Character>Traveller</Character>
    <Actions>Spells</Actions>
    <Task><Place x="118" z="40"/></Task>
  </NPC>
  <NPC>
    <Name>Heron</Name>
    <Mover>Flyer</Mover>
    <FSM>BasicFSM</FSM>
    <Position><X>8</X><Z>40</Z></Position>
    <Character>Traveller</Character>
    <Actions>Spells</Actions>
    <Task><Place x="118" z="40"/></Task>
  </NPC>
  <NPC>
    <Name>Badger</Name>
    <Mover>Rover</Mover>
    <FSM>BasicFSM</FSM>
    <Position><X>8</X><Z>41</Z></Position>
    <Character>Traveller</Character>
    <Actions>Spells</Actions>
    <Task><Place x="118" z="40"/></Task>
  </NPC>
</Scenario>
