<Actions>
  <Action name="Shoot" seconds="0.03" range="14" speed="12" damage="60" success="0.8" backfire="0.1" backfireDamage="5">
    <Cost variable="ammo" amount="1"/>
    <Effect variable="mana" amount="-5" on="target" when="works"/>
    <Stimulus kind="fight" radius="9" value="2"/>
  </Action>
  <Action name="Heal" seconds="0.5" heal="50" mana="10" energy="1" manaGain="1"/>
</Actions>
