<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Nathaniel</Name>
  <Side>1</Side>
  <Type>Enemy</Type>
  <Attributes hp="2600" level="8" mana="750" power="8" defense="8"/>
  <Priors live="60" kill="60"/>
  <Speed walk="2.5" run="3.75"/>
</NPC>
