<?xml version="1.0" encoding="UTF-8"?>
<!-- A nearby place from which the NPC can hit the subject. It prefers high ground, and cover one step away. -->
<Query apart="1.5">
  <Grid radius="10"/>
  <Distance to="subject" min="3" max="14"/>
  <InSight of="subject"/>
  <Shelter from="subject" weight="6"/>
  <Height above="subject" enough="2" weight="1"/>
  <PathCost max="20" weight="-1"/>
</Query>
