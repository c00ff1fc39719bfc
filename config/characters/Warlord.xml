<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Warlord</Name>
  <Side>5</Side>
  <Type>Boss</Type>
  <Attributes hp="13000" hpRegain="0" level="10" power="9" defense="9"/>
  <Speed walk="2" run="4.5"/>
</NPC>
