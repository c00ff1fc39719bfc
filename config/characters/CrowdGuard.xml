<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Guard</Name>
  <Side>5</Side>
  <Type>Guard</Type>
  <Attributes hp="1300" level="3" mana="300" power="2" defense="5"/>
  <Priors live="40" kill="70"/>
  <Speed walk="3.75" run="3.75"/>
  <Senses sight="14" looks="5"/>
</NPC>
