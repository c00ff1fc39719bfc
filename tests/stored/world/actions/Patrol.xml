<?xml version="1.0" encoding="UTF-8"?>
<Actions>
  <!-- Instant, so that the last shot can be the one that kills: that is the way from Attack to Refill. -->
  <Action name="Shoot" seconds="0" range="4" speed="0" success="0.5" damage="14">
    <Cost variable="resources" amount="1"/>
  </Action>
  <Action name="Refill" seconds="1">
    <Effect variable="resources" amount="8"/>
  </Action>
</Actions>
