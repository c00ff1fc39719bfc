<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Name>Bear</Name>
  <Side>6</Side>
  <Type>Beast</Type>
  <Attributes hp="1400" level="2" power="6" defense="2"/>
  <Speed walk="1.5" run="4"/>
</NPC>
