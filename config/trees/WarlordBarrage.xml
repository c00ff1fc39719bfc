<?xml version="1.0" encoding="UTF-8"?>
<!-- For machines/Warlord.xml: he holds his ground, strikes whoever comes near, and throws at the rest. -->
<root BTCPP_format="4">
  <BehaviorTree ID="WarlordBarrage">
    <Sequence>
      <ff_CanSeeEnemy/>
      <ff_AimAt who="{nearest_enemy}"/>
      <Fallback>
        <Cast action="Cleave" _skipIf="enemy_distance > 2"/>
        <RandomChoice weights="3;1">
          <Cast action="Javelin"/>
          <Cast action="Boulder"/>
        </RandomChoice>
      </Fallback>
    </Sequence>
  </BehaviorTree>
</root>
