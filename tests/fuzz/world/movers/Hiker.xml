<Mover name="Hiker" climb="2" drop="2" slopeCost="3">
  <Cost terrain="ice">2.5</Cost>
  <Cost terrain="water">impassable</Cost>
</Mover>
