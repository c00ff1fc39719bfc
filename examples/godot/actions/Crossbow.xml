<?xml version="1.0" encoding="UTF-8"?>
<Actions>
  <Action name="Shoot" seconds="0.9" range="6" speed="16" damage="20">
    <Cost variable="ammo" amount="1"/>
  </Action>
  <Action name="Reload" seconds="1.5">
    <Effect variable="ammo" amount="2"/>
  </Action>
</Actions>
