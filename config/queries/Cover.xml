<?xml version="1.0" encoding="UTF-8"?>
<!-- The nearest place that is hidden from the subject. It prefers cover from all enemies, and no ally beside it. -->
<Query>
  <Grid radius="12"/>
  <Distance to="subject" min="3"/>
  <Hidden from="subject"/>
  <Hidden from="enemies" weight="20"/>
  <PathCost max="20" weight="-1"/>
  <Distance to="allies" enough="2" weight="1"/>
</Query>
