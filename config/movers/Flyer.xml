<?xml version="1.0" encoding="UTF-8"?>
<Mover name="Flyer">
  <Cost terrain="mountain">impassable</Cost>
  <Cost terrain="forest">impassable</Cost>
  <Cost terrain="water">1</Cost>
  <Cost terrain="plain">1</Cost>
</Mover>
