<?xml version="1.0" encoding="UTF-8"?>
<NPC>
  <Side>2</Side>
  <Attributes hp="100" hpRegain="2"/>
  <Senses sight="12" eye="1.3"/>
  <Variable name="visibility" max="1"/>
</NPC>
