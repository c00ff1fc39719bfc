<Story>
  <GameState>
    <Name>Fetch</Name>
    <Substates order="false">
      <Substate object="well">arrived</Substate>
      <Substate object="well" event="use">drawn</Substate>
    </Substates>
    <Followers><Follower condition="arrived">Feud</Follower></Followers>
  </GameState>
  <GameState>
    <Name>Feud</Name>
    <Substates order="true"><Substate object="Blue" event="kill">won</Substate></Substates>
  </GameState>
</Story>
