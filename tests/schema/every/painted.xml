<Scenario>
  <Map heights="maps/lake.png" channel="grey" terrain="maps/lake_forests.png">
    <Terrain name="forest" colour="#286038"/>
    <Terrain name="plain"/>
  </Map>
  <Mover name="Wader" hooks="Wading"/>
</Scenario>
