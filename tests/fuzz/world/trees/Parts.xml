<root BTCPP_format="4">
  <BehaviorTree ID="Visit">
    <Sequence>
      <RetryUntilSuccessful num_attempts="2"><WalkTo place="{goal}" _onSuccess="visits += 1"/></RetryUntilSuccessful>
      <Wait seconds="0.3"/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Talk">
    <Precondition if="@health > 0.5" else="SUCCESS"><ff_Say text="{word}"/></Precondition>
  </BehaviorTree>
</root>
