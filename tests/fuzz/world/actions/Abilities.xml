<Actions>
  <Action name="Quake" cooldown="0.3" radius="3" damage="40"><Status name="stun" seconds="0.1" blocks="move cast"/></Action>
  <Action name="Bomb" radius="2" speed="30" damage="30" seconds="0.1" hits="enemies allies caster" interruptible="yes"/>
  <Action name="Flash" radius="6" cone="70" cooldown="0.2">
    <Status name="dazzled" seconds="0.2"/>
    <Status name="bold" seconds="0.3" on="caster"><Change variable="mana" amount="5"/></Status>
  </Action>
  <Status name="dazzled" blocks="see"><Change variable="ammo" amount="-2"/></Status>
</Actions>
