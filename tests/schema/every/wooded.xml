<!-- The one file here that needs the plugin of trees. -->
<Scenario>
  <Map width="8" depth="8"/>
  <Spawn count="1">
    <Name>Idler</Name>
    <Character>Guard</Character>
    <Tree start="Default" every="2">Idler</Tree>
  </Spawn>
</Scenario>
