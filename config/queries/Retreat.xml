<?xml version="1.0" encoding="UTF-8"?>
<!-- A place far from the subject, on the side where the NPC is. It prefers to be out of sight and near allies. -->
<Query apart="2">
  <Grid inner="4" radius="20" spacing="2"/>
  <Angle from="self" max="75"/>
  <Distance to="subject" enough="24" weight="1"/>
  <Distance to="enemies" min="4"/>
  <Distance to="allies" enough="16" weight="-0.2"/>
  <Hidden from="subject" weight="10"/>
  <PathCost max="40" weight="-0.4"/>
</Query>
