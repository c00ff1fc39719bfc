<?xml version="1.0" encoding="UTF-8"?>
<Actions>
  <Action name="Dart" range="9" speed="20" damage="35" cooldown="1"/>
</Actions>
