<?xml version="1.0" encoding="UTF-8"?>
<Actions>
  <!-- The shot is instant, so the last shot can kill. The machine needs that to go from Attack to Refill. -->
  <Action name="Shoot" seconds="0" range="4" speed="0" success="0.5" damage="14">
    <Cost variable="resources" amount="1"/>
  </Action>
  <Action name="Refill" seconds="1">
    <Effect variable="resources" amount="8"/>
  </Action>
</Actions>
