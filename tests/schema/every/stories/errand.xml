<Story>
  <GameState>
    <Name>Fetch</Name>
    <Substates order="true"><Substate object="well" event="arrive">fetched</Substate></Substates>
    <Followers><Follower condition="fetched">Rest</Follower></Followers>
  </GameState>
  <GameState><Name>Rest</Name></GameState>
</Story>
