<Story>
  <GameState>
    <Name>Thirst</Name>
    <Followers><Follower condition="drunk">Home</Follower></Followers>
    <Substates><Substate object="well">drunk</Substate></Substates>
  </GameState>
  <GameState>
    <Name>Home</Name>
    <Substates><Substate object="gate" event="use">opened</Substate></Substates>
  </GameState>
</Story>
