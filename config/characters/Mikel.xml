<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Mikel</Name>
  <Side>3</Side>
  <Type>Enemy</Type>
  <Attributes hp="2600" level="8" mana="700" power="7" defense="10"/>
  <Priors live="70" kill="50"/>
  <Speed walk="2.5" run="3.75"/>
</NPC>
