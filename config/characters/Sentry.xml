<?xml version="1.0" encoding="UTF-8"?>
<!-- A guard who can be crept up on from behind, and whose torch gives him away round corners. -->
<NPC>
  <Name>Sentry</Name>
  <Side>5</Side>
  <Type>Guard</Type>
  <Attributes hp="1300" level="3" mana="300" power="3" defense="4"/>
  <Priors live="40" kill="70"/>
  <Speed turn="240"/>
  <Senses fov="140"/>
  <Variable name="torch" max="1.5"/>
</NPC>
