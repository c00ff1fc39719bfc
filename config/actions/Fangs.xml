<?xml version="1.0" encoding="UTF-8"?>
<Actions>
  <Action name="Bite" damage="90" seconds="1" energy="2" range="1.5" speed="0" success="0.8"/>
</Actions>
