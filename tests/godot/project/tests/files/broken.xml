<Scenario format="1">
  <Map width="8" depth="8"/>
  <Combat evennes="3"/>
</Scenario>
