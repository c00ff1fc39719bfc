<?xml version="1.0" encoding="UTF-8"?>
<Mover name="Rover">
  <Cost terrain="mountain">impassable</Cost>
  <Cost terrain="forest">7</Cost>
  <Cost terrain="water">impassable</Cost>
  <Cost terrain="plain">1</Cost>
</Mover>
