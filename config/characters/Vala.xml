<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Vala</Name>
  <Side>4</Side>
  <Type>Enemy</Type>
  <Attributes hp="2550" level="8" mana="950" power="10" defense="7"/>
  <Priors live="55" kill="60"/>
  <Speed walk="2.5" run="3.75"/>
</NPC>
