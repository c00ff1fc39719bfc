<?xml version="1.0" encoding="UTF-8"?>
<!-- Each hero makes their own progress through this story, and the first to finish wins. -->
<Story>
  <GameState>
    <Name>Obelisks</Name>
    <Followers><Follower>Gorge</Follower></Followers>
    <Substates order="false">
      <Substate object="WoodObelisk">woodRead</Substate>
      <Substate object="HillObelisk">hillRead</Substate>
      <Substate object="HeathObelisk">heathRead</Substate>
      <Substate object="LakeObelisk">lakeRead</Substate>
    </Substates>
  </GameState>

  <GameState>
    <Name>Gorge</Name>
    <Followers><Follower condition="bossDead">Book</Follower></Followers>
    <Substates order="true">
      <Substate object="gorge">gorgeEntered</Substate>
      <Substate object="Morvath" event="kill">bossDead</Substate>
    </Substates>
  </GameState>

  <GameState>
    <Name>Book</Name>
    <Substates>
      <Substate object="holyBook">bookFound</Substate>
    </Substates>
  </GameState>
</Story>
