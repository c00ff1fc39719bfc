<BasicFSM hurt="0.3" nearlyDead="0.1" mobbed="2" levelWorth="0.1" exhausted="0.1" tired="0.2" rested="0.9"
          closeness="0.5" hurry="10" review="1" remember="1" patience="3" strafe="1">
  <State name="Stand"><Successor>Go</Successor><AllActions/></State>
  <State name="Go" damage="1" healing="2" caution="1" hold="1"><Action>Trick</Action></State>
</BasicFSM>
