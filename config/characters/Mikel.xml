<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Mikel</Name>
  <Side>3</Side>
  <Type>Enemy</Type>
  <Attributes hp="2650" level="8" mana="700" power="7" defense="9"/>
  <Priors live="65" kill="60"/>
  <Speed walk="2.5" run="3.75"/>
</NPC>
