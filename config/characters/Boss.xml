<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Boss</Name>
  <Side>7</Side>
  <Type>Boss</Type>
  <!-- He never heals, so a racer who arrives later can finish him off. -->
  <Attributes hp="3000" hpRegain="0" level="12" mana="1000" power="12" defense="10"/>
  <Priors live="20" kill="90"/>
  <Speed walk="2" run="3"/>
</NPC>
