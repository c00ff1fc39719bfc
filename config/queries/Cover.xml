<?xml version="1.0" encoding="UTF-8"?>
<!-- The nearest place that hides it from the subject, best from every enemy in sight too, and not right beside an ally. -->
<Query>
  <Grid radius="12"/>
  <Distance to="subject" min="3"/>
  <Hidden from="subject"/>
  <Hidden from="enemies" weight="20"/>
  <PathCost max="20" weight="-1"/>
  <Distance to="allies" enough="2" weight="1"/>
</Query>
