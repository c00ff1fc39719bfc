<Actions>
  <Action name="Trick" seconds="1" success="0.5" backfire="0.1" range="5" speed="9" mana="1" energy="1" damage="5"
          heal="1" manaGain="1" backfireDamage="2" resolve="game">
    <Cost variable="ammo" amount="1"/>
    <Effect variable="ammo" amount="-1" on="target" when="works"/>
    <Stimulus kind="noise" radius="5" value="2"/>
  </Action>
  <Action name="Sweep" cooldown="2" interruptible="yes" radius="3" cone="90" hits="enemies neutrals" damage="5">
    <Status name="winded" seconds="1" on="caster" blocks="move"><Change variable="ammo" amount="-1"/></Status>
  </Action>
  <Status name="dazzled" seconds="3" blocks="see"><Change variable="ammo" amount="-1"/></Status>
</Actions>
