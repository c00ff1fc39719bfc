<?xml version="1.0" encoding="UTF-8"?>
<!-- The default settings of BasicFSM. docs/behaviours.md explains every number. -->
<BasicFSM hurt="0.35" nearlyDead="0.2" mobbed="2.6" levelWorth="0.05"
          exhausted="0.1" tired="0.3" rested="0.8" closeness="0.6"
          hurry="30" review="0.5" remember="2" patience="6" strafe="2.5">
  <State name="Stand">
    <Successor>Go</Successor>
  </State>

  <State name="Go">
    <Successor>Stand</Successor>
    <Successor>Conflict</Successor>
    <Successor>Defense</Successor>
    <Successor>RunAway</Successor>
    <Successor>Weakness</Successor>
    <Action>Heal</Action>
    <Action>MoonPrayer</Action>
  </State>

  <!-- A caution below 1 makes the NPC slower to retreat. -->
  <State name="Conflict" caution="0.9" hold="1">
    <Successor>Stand</Successor>
    <Successor>Go</Successor>
    <Successor>Defense</Successor>
    <Successor>RunAway</Successor>
    <Successor>Weakness</Successor>
    <AllActions/>
  </State>

  <!-- A caution above 1 keeps the NPC in this state until the danger has clearly passed. -->
  <State name="Defense" caution="1.15" hold="2" damage="0.8" healing="1.25">
    <Successor>Stand</Successor>
    <Successor>Go</Successor>
    <Successor>Conflict</Successor>
    <Successor>RunAway</Successor>
    <Successor>Weakness</Successor>
    <Action>FireDrop</Action>
    <Action>MoonPrayer</Action>
    <Action>Heal</Action>
  </State>

  <State name="RunAway" caution="1.25" hold="3">
    <Successor>Stand</Successor>
    <Successor>Go</Successor>
    <Successor>Conflict</Successor>
    <Successor>Defense</Successor>
    <Successor>Weakness</Successor>
    <Action>Heal</Action>
  </State>

  <State name="Weakness">
    <Successor>Stand</Successor>
    <Successor>Go</Successor>
    <Successor>Conflict</Successor>
    <Successor>Defense</Successor>
    <Successor>RunAway</Successor>
  </State>
</BasicFSM>
