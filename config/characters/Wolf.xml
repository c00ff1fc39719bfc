<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Wolf</Name>
  <Side>6</Side>
  <Type>Beast</Type>
  <!-- It soon dares to fight again, or it would skulk round an enemy at its den for minutes. -->
  <Attributes hp="1000" hpRegain="6" level="1" power="1" defense="1"/>
  <Priors live="50" kill="50"/>
  <Speed walk="2" run="4.5"/>
</NPC>
