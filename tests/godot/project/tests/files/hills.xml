<Scenario format="1" seed="5">
  <Map heights="maps/hills.png" heightScale="4"/>
  <Spawn count="20">
    <Name>Stroller</Name>
    <Tree>Stroller</Tree>
    <Character>Ton</Character>
  </Spawn>
  <Spawn count="20">
    <Name>Scripted</Name>
    <Script>stroll.lua</Script>
    <Character>Ton</Character>
  </Spawn>
</Scenario>
