<NPC>
  <Name>Whole</Name>
  <Side>1</Side>
  <Type>Guard</Type>
  <Attributes hp="100" mana="50" hpRegain="1" manaRegain="1" energyRest="5" level="1" power="1" defense="1"/>
  <Priors live="40" kill="60"/>
  <Speed walk="1" run="2" turn="360"/>
  <Senses sight="10" fov="120" eye="1.5" looks="5" listed="4" notice="0.5" fade="2" throughWalls="0.5"/>
  <Variable name="ammo" max="1000000000" start="3" regain="1" rest="1" public="false"/>
  <Mover>Skater</Mover>
  <Selector>Rating</Selector>
  <Animation state="Go" name="stride"/>
</NPC>
