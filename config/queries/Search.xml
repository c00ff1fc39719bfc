<?xml version="1.0" encoding="UTF-8"?>
<!-- A place near the subject that the NPC cannot see from where it is, away from where its allies are looking. -->
<Query apart="4">
  <Grid around="subject" radius="12" spacing="2"/>
  <Distance to="self" min="4"/>
  <Distance to="subject" weight="-0.5"/>
  <Distance to="allies" enough="8" weight="0.5"/>
  <Hidden from="self" weight="6"/>
  <Random weight="4"/>
  <PathCost weight="-0.1"/>
</Query>
