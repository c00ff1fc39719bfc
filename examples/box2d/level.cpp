#include "level.hpp"

#include <array>
#include <string_view>

namespace {

// Ebertan is told of the walls alone. Crates and kegs are the game's own.
constexpr std::array<std::string_view, level_depth> plan{
    "########################################", //
    "#.........#..............#.............#", //
    "#.........#..............#.............#", //
    "#........................#.............#", //
    "#......................................#", //
    "#.........#...................K........#", //
    "#.........#......K.......#.............#", //
    "#...K.....#..............#.............#", //
    "#.........#..............#.............#", //
    "#.........##########################..##", //
    "#.........#...................#........#", //
    "###..######...................#........#", //
    "#.........#...................#..cc....#", //
    "#..c......#...................#........#", //
    "#.............................#..c.....#", //
    "#.............................#........#", //
    "#.........#...................#........#", //
    "#.........#...................#........#", //
    "########################################", //
};
constexpr float wall_height = 3;

// Ada runs an errand, and is on a side of her own so that the others' calls for help do not turn her back.
constexpr auto scenario = R"(
<Scenario format="1" title="Kegs and tusks">
  <Allied sides="1 3"/>
  <Object name="Well" point="7.5 0 2.5" radius="0.5"/>
  <Object name="Tower" point="36.5 0 16.5" radius="0.5"/>
  <NPC>
    <Name>Ada</Name>
    <FSM>GuardFSM</FSM>
    <Character>Soldier</Character>
    <Side>3</Side>
    <Position point="2.5 0 16.5"/>
    <Task>
      <Place object="Well"/>
      <Place object="Tower"/>
    </Task>
  </NPC>
  <NPC>
    <Name>Bert</Name>
    <FSM>GuardFSM</FSM>
    <Character>Soldier</Character>
    <Actions>Mace</Actions>
    <Position point="22.5 0 13.5"/>
    <Heading>270</Heading>
    <Parameters call="15"/>
  </NPC>
  <NPC>
    <Name>Cora</Name>
    <FSM>GuardFSM</FSM>
    <Character>Soldier</Character>
    <Actions>Mace</Actions>
    <Position point="7.5 0 16.5"/>
    <Parameters leash="25" call="0"/>
  </NPC>
  <NPC>
    <Name>Boar</Name>
    <FSM>BeastFSM</FSM>
    <Character>Boar</Character>
    <Actions>Tusks</Actions>
    <Position point="28.5 0 11.5"/>
    <Parameters range="1" pause="4" near="8" wounded="0"/>
  </NPC>
</Scenario>)";

constexpr auto soldier = R"(
<NPC>
  <Side>1</Side>
  <Type>Guard</Type>
  <Attributes hp="200" hpRegain="0"/>
  <Speed walk="2.5" run="4" turn="360"/>
  <Senses sight="8" fov="140"/>
</NPC>)";

constexpr auto boar = R"(
<NPC>
  <Side>2</Side>
  <Type>Beast</Type>
  <Attributes hp="55" hpRegain="0"/>
  <Speed walk="1.5" run="4.5"/>
</NPC>)";

// Neither says what damage it does. Ebertan times the blow, and the game does the rest.
constexpr auto mace = R"(<Actions><Action name="Swing" seconds="1" range="1.6" resolve="game"/></Actions>)";
constexpr auto tusks = R"(<Actions><Action name="Gore" seconds="0.8" range="1.4" resolve="game"/></Actions>)";

} // namespace

void load_level(ebertan::World& world) {
    world.supply("castle/scenario.xml", scenario);
    world.supply("castle/characters/Soldier.xml", soldier);
    world.supply("castle/characters/Boar.xml", boar);
    world.supply("castle/actions/Mace.xml", mace);
    world.supply("castle/actions/Tusks.xml", tusks);

    std::vector<float> obstacles;
    for (const std::string_view row : plan) {
        for (const char mark : row) {
            obstacles.push_back(mark == '#' ? wall_height : 0);
        }
    }
    auto ground = ebertan::defaults<ebt_ground_source>();
    ground.width = level_width;
    ground.depth = level_depth;
    ground.obstacles = obstacles.data();

    auto options = ebertan::defaults<ebt_load_options>();
    options.ground = &ground;
    options.game_moves = 1;
    world.load("castle/scenario.xml", options);
}

std::vector<ebertan::Point> points_marked(char mark) {
    std::vector<ebertan::Point> points;
    for (size_t z = 0; z < plan.size(); ++z) {
        for (size_t x = 0; x < plan[z].size(); ++x) {
            if (plan[z][x] == mark) {
                points.push_back({static_cast<float>(x) + 0.5F, 0, static_cast<float>(z) + 0.5F});
            }
        }
    }
    return points;
}
