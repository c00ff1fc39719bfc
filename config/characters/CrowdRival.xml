<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Rival</Name>
  <Side>1</Side>
  <Type>Enemy</Type>
  <Attributes hp="2600" level="8" mana="650" power="9" defense="7"/>
  <Priors live="55" kill="70"/>
  <Speed walk="3.75" run="3.75"/>
  <Senses sight="14" looks="5"/>
</NPC>
