<!-- The one file here that needs Lua. -->
<Scenario>
  <Map width="8" depth="8"/>
  <Mover name="Hooked"><Script>hooks.lua</Script></Mover>
  <Object name="well" x="4" z="4"/>
  <Story>errand</Story>
  <TaskScript engine="lua">tasks.lua</TaskScript>
</Scenario>
