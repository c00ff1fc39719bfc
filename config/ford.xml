<?xml version="1.0" encoding="UTF-8"?>
<!-- A level laid out in Tiled: the ground, the NPCs and the market are all in maps/ford.tmx. A pedlar crosses the
     river to the market, while a watchman goes round its walls and wolves roam the wood. -->
<Scenario format="1" title="The ford" timeLimit="45">
  <!-- The tiles name these kinds. -->
  <Map tiled="maps/ford.tmx">
    <Terrain name="plain" colour="#9cba6c"/>
    <Terrain name="road" colour="#c8b080"/>
    <Terrain name="water" colour="#3c78b8"/>
    <Terrain name="forest" colour="#286038"/>
    <Terrain name="wall" colour="#9c948c" obstacle="4"/>
  </Map>

  <Neutral sides="0 5"/>
</Scenario>
