#include "level.hpp"

#include <array>
#include <string_view>

namespace {

// # wall   R rack of bolts   $ jewel   G gate   H hiding place   P where the pebble lands
constexpr std::array<std::string_view, 13> yard{
    "################################", //
    "#...........R................P.#", //
    "#..............................#", //
    "#....#####.........#####.......#", //
    "#....#####.........#####.......#", //
    "#..............................#", //
    "#.............................R#", //
    "#..............................#", //
    "#....#####.........#####.......#", //
    "#....#####.........#####.......#", //
    "G.....................H........#", //
    "#............................$.#", //
    "################################", //
};
constexpr float wall_height = 3;

constexpr auto scenario = R"(
<Scenario format="1" title="The jewel">
  <NPC>
    <Name>Alba</Name>
    <FSM>Watchman</FSM>
    <Character>Watchman</Character>
    <Actions>Crossbow</Actions>
    <Position><X>28</X><Z>6</Z></Position>
    <Task loop="true">
      <Place x="28" z="9" wait="2" heading="180"/>
      <Place x="28" z="6" wait="2" heading="270"/>
    </Task>
  </NPC>
  <NPC>
    <Name>Bruno</Name>
    <FSM>Watchman</FSM>
    <Character>Watchman</Character>
    <Actions>Crossbow</Actions>
    <Position><X>14</X><Z>2</Z></Position>
    <Task loop="true">
      <Place x="14" z="5" wait="8" heading="180"/>
      <Place x="3" z="1" wait="20" heading="90"/>
    </Task>
  </NPC>
</Scenario>)";

constexpr auto watchman_character = R"(
<NPC>
  <Side>1</Side>
  <Type>Guard</Type>
  <Attributes hp="100"/>
  <Speed walk="1.5" run="3" turn="240"/>
  <Senses sight="12" fov="120"/>
  <Variable name="bolts" max="2"/>
</NPC>)";

constexpr auto thief_character = R"(
<NPC>
  <Side>2</Side>
  <Attributes hp="100" hpRegain="0"/>
  <Variable name="visibility" max="1"/>
</NPC>)";

constexpr auto crossbow = R"(
<Actions>
  <Action name="Shoot" seconds="0.5" range="12" speed="0" success="0.7" damage="15">
    <Cost variable="bolts" amount="1"/>
  </Action>
  <Action name="Reload" seconds="2">
    <Effect variable="bolts" amount="2"/>
  </Action>
</Actions>)";

} // namespace

void load_level(ebertan::World& world) {
    world.supply("yard/scenario.xml", scenario);
    world.supply("yard/characters/Watchman.xml", watchman_character);
    world.supply("yard/characters/Thief.xml", thief_character);
    world.supply("yard/actions/Crossbow.xml", crossbow);

    std::vector<float> obstacles;
    for (const std::string_view row : yard) {
        for (const char mark : row) {
            obstacles.push_back(mark == '#' ? wall_height : 0);
        }
    }
    auto ground = ebertan::defaults<ebt_ground_source>();
    ground.width = static_cast<uint32_t>(yard.front().size());
    ground.depth = static_cast<uint32_t>(yard.size());
    ground.obstacles = obstacles.data();

    auto options = ebertan::defaults<ebt_load_options>();
    options.ground = &ground;
    world.load("yard/scenario.xml", options);
}

std::vector<ebertan::Cell> cells_marked(char mark) {
    std::vector<ebertan::Cell> cells;
    for (size_t z = 0; z < yard.size(); ++z) {
        for (size_t x = 0; x < yard[z].size(); ++x) {
            if (yard[z][x] == mark) {
                cells.push_back({static_cast<int32_t>(x), static_cast<int32_t>(z)});
            }
        }
    }
    return cells;
}
