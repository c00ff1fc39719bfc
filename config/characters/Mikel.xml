<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Mikel</Name>
  <Side>3</Side>
  <Type>Enemy</Type>
  <Attributes hp="2500" level="8" mana="700" power="8" defense="9"/>
  <Priors live="60" kill="62"/>
  <Speed walk="2.5" run="3.75"/>
</NPC>
