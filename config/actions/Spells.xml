<?xml version="1.0" encoding="UTF-8"?>
<!-- A spell that neither succeeds nor backfires fizzles: it costs the same, and does nothing. -->
<Actions>
  <Action name="Fireball" damage="395" mana="18" seconds="1.8" energy="3" success="0.85" backfire="0.03" backfireDamage="60">
    <Stimulus kind="fight" radius="20"/>
  </Action>
  <Action name="FireDrop" damage="50" mana="12" seconds="1.8" energy="2" success="0.95">
    <Stimulus kind="fight" radius="12"/>
  </Action>
  <Action name="Heal" heal="200" mana="60" seconds="2" energy="4" success="0.9"/>
  <Action name="MoonPrayer" manaGain="190" seconds="3.5" energy="10" success="0.9"/>
</Actions>
