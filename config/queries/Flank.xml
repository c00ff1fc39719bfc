<?xml version="1.0" encoding="UTF-8"?>
<!-- A place from which the NPC can hit the subject, at a wide angle from where the NPC and its allies are now. -->
<Query apart="3">
  <Ring around="subject" inner="6" radius="12" spacing="1.5"/>
  <Angle from="self" min="45" enough="90" weight="0.1"/>
  <Angle from="allies" enough="90" weight="0.2"/>
  <InSight of="subject"/>
  <Shelter from="subject" weight="6"/>
  <PathCost max="60" weight="-0.5"/>
</Query>
