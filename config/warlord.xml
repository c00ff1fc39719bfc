<?xml version="1.0" encoding="UTF-8"?>
<!-- Three champions storm a warlord's hall. He duels, retreats and calls his guards, throws from his throne, and at
     last rages. He is machines/Warlord.xml, and his guards are the shipped statechart and the shipped tree. -->
<Scenario format="1" title="The warlord's hall" seed="1" timeLimit="45">
  <Map width="64" depth="32"/>

  <NPC>
    <Name>Gorm</Name>
    <FSM>Warlord</FSM>
    <Position><X>42</X><Z>16</Z></Position>
    <Character>Warlord</Character>
    <Actions>Warlord</Actions>
  </NPC>
  <NPC>
    <Name>Ulf</Name>
    <FSM>GuardChart</FSM>
    <Parameters leash="40"/>
    <Position><X>58</X><Z>4</Z></Position>
    <Character>Guard</Character>
    <Actions>Spells</Actions>
  </NPC>
  <NPC>
    <Name>Orm</Name>
    <Tree>GuardTree</Tree>
    <Parameters leash="40"/>
    <Position><X>58</X><Z>28</Z></Position>
    <Character>Guard</Character>
    <Actions>Spells</Actions>
  </NPC>

  <NPC>
    <Name>Astrid</Name>
    <Tree>Champion</Tree>
    <Parameters foe="Gorm" stuns="true"/>
    <Position><X>14</X><Z>16</Z></Position>
    <Character>Ton</Character>
    <Actions>Spells</Actions>
  </NPC>
  <NPC>
    <Name>Bjorn</Name>
    <Tree>Champion</Tree>
    <Parameters foe="Gorm"/>
    <Position><X>16</X><Z>4</Z></Position>
    <Character>Ton</Character>
    <Actions>Spells</Actions>
  </NPC>
  <NPC>
    <Name>Sigrid</Name>
    <Tree>Champion</Tree>
    <Parameters foe="Gorm"/>
    <Position><X>16</X><Z>28</Z></Position>
    <Character>Ton</Character>
    <Actions>Spells</Actions>
  </NPC>
</Scenario>
