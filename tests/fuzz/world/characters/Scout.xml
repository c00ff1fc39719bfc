<NPC>
  <Side>1</Side>
  <Attributes hp="300" mana="300"/>
  <Senses sight="10" notice="2" fade="3" throughWalls="0.5"/>
</NPC>
