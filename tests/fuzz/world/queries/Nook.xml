<Query apart="2">
  <Ring around="self" inner="1" radius="5" spacing="2"/>
  <Distance to="allies" enough="3" weight="1"/>
  <Hidden from="subject" weight="5"/>
  <Shelter from="subject" max="1"/>
  <Angle ideal="40" weight="0.1"/>
  <Height above="self" min="-1"/>
  <Random weight="1"/>
  <PathCost max="12" weight="-1"/>
</Query>
