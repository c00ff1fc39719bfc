<?xml version="1.0" encoding="UTF-8"?>
<!-- A shot takes time to aim, and misses a target that is out of sight by then. -->
<Actions>
  <Action name="Shoot" seconds="0.7" range="16" speed="0" success="0.7" damage="20">
    <Cost variable="ammo" amount="1"/>
    <Stimulus kind="shot" radius="30"/>
  </Action>
  <Action name="Reload" seconds="2">
    <Effect variable="ammo" amount="4"/>
  </Action>
</Actions>
