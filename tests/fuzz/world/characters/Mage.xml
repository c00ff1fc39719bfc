<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Mage</Name>
  <Side>1</Side>
  <Type>Enemy</Type>
  <Selector>Rating</Selector>
  <Animation state="Fight" name="duel"/>
  <Attributes hp="300" mana="100" hpRegain="1" manaRegain="2" energyRest="10" level="2" power="3" defense="4"/>
  <Priors live="50" kill="60"/>
  <Speed walk="9" run="30" turn="7200"/>
  <Senses sight="14" fov="300" eye="3" looks="30" listed="4"/>
  <Variable name="ammo" max="12" start="6" regain="1" rest="2" public="no"/>
</NPC>
