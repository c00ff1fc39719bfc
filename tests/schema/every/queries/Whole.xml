<?xml version="1.0" encoding="UTF-8"?>
<Query apart="2">
  <Grid around="subject" radius="6" inner="1" spacing="2"/>
  <Distance to="allies" min="1" max="50" weight="1" ideal="4" enough="9"/>
  <PathCost max="40" weight="-1"/>
  <Hidden from="enemies" min="0" max="1" weight="1" ideal="0.5" enough="1"/>
  <InSight of="self" min="0" max="1" weight="1" ideal="0.5" enough="1"/>
  <Shelter from="subject" min="0" max="1" weight="1" ideal="1" enough="1"/>
  <Height above="self" min="-9" max="9" weight="1" ideal="2" enough="3"/>
  <Angle from="self" min="0" max="180" weight="1" ideal="90" enough="120"/>
  <Random min="0" max="1" weight="1" ideal="0.5" enough="1"/>
</Query>
