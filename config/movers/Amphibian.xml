<?xml version="1.0" encoding="UTF-8"?>
<Mover name="Amphibian">
  <Cost terrain="mountain">impassable</Cost>
  <Cost terrain="forest">5</Cost>
  <Cost terrain="water">3</Cost>
  <Cost terrain="plain">1</Cost>
</Mover>
