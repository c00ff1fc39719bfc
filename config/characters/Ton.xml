<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Ton</Name>
  <Side>2</Side>
  <Type>Enemy</Type>
  <Attributes hp="2600" level="8" mana="650" power="9" defense="7"/>
  <Priors live="55" kill="70"/>
  <Speed walk="2.5" run="3.75"/>
</NPC>
