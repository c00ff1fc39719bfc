<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Boss</Name>
  <Side>7</Side>
  <Type>Boss</Type>
  <!-- His wounds stay, so those who come later finish what the first began. -->
  <Attributes hp="3000" hpRegain="0" level="12" mana="1000" power="12" defense="10"/>
  <Priors live="20" kill="90"/>
  <Speed walk="2" run="3"/>
</NPC>
