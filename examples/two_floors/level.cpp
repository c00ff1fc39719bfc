#include "level.hpp"

namespace {

// There is no <Map>. The hound is the guard's, and both would go for the thief, who is the player.
constexpr auto scenario = R"(
<Scenario format="1" title="Two floors">
  <NPC>
    <Name>Guard</Name>
    <FSM>GuardFSM</FSM>
    <Character>Guard</Character>
    <Actions>Melee</Actions>
    <Position point="-1 -2 6"/>
    <Parameters leash="40"/>
    <Task>
      <Place point="-9 2 3" wait="2" heading="0"/>
      <Place point="-1 -2 -5" wait="30" heading="135"/>
    </Task>
  </NPC>
  <NPC>
    <Name>Hound</Name>
    <FSM>BeastFSM</FSM>
    <Character>Hound</Character>
    <Actions>Melee</Actions>
    <Position point="-8.5 2 -2.5"/>
    <Parameters range="2" pause="2"/>
  </NPC>
  <NPC>
    <Name>Thief</Name>
    <Character>Thief</Character>
    <Position point="-9 -2 -3"/>
  </NPC>
</Scenario>)";

constexpr auto guard = R"(
<NPC>
  <Side>1</Side>
  <Type>Guard</Type>
  <Attributes hp="100"/>
  <Speed walk="2.5" run="4" turn="360"/>
  <Senses sight="15" fov="160" eye="1.6"/>
</NPC>)";

constexpr auto hound = R"(
<NPC>
  <Side>1</Side>
  <Type>Beast</Type>
  <Attributes hp="60"/>
  <Speed walk="1.5" run="5"/>
  <Senses sight="8" eye="0.7"/>
</NPC>)";

constexpr auto thief = R"(
<NPC>
  <Side>2</Side>
  <Attributes hp="60" hpRegain="0"/>
  <Senses eye="1.6"/>
</NPC>)";

constexpr auto melee =
    R"(<Actions><Action name="Strike" seconds="0.6" range="1.5" speed="0" damage="30"/></Actions>)";

constexpr float thickness = 0.4F;

Block slab(float y, float west, float north, float east, float south) {
    return {Block::Kind::Floor, {west, y - thickness, north}, {east, y, south}};
}

// It runs along x or along z, and stands up to the next floor.
Block wall(float y, float west, float north, float east, float south) {
    constexpr float height = upper_floor - lower_floor - thickness;
    constexpr float half = thickness / 2;
    return {Block::Kind::Wall, {west - half, y, north - half}, {east + half, y + height, south + half}};
}

// They climb northwards along the east side.
void add_stairs(std::vector<Block>& blocks) {
    constexpr int steps = 16;
    constexpr float rise = (upper_floor - lower_floor) / steps;
    constexpr float tread = 0.5F;
    for (int step = 0; step < steps; ++step) {
        const float south = 4 - static_cast<float>(step) * tread;
        const float top = lower_floor + static_cast<float>(step + 1) * rise;
        blocks.push_back({Block::Kind::Step, {9, lower_floor, south - tread}, {12, top, south}});
    }
}

} // namespace

std::vector<Block> house() {
    std::vector<Block> blocks;
    blocks.push_back(slab(lower_floor, -12, -7, 12, 7));
    blocks.push_back(wall(lower_floor, -12, -7, 12, -7));
    blocks.push_back(wall(lower_floor, -12, -7, -12, 7));
    blocks.push_back(wall(lower_floor, -5, -7, -5, 2)); // these two hide the thief
    blocks.push_back(wall(lower_floor, -9, 2, -5, 2));

    add_stairs(blocks);

    blocks.push_back(slab(upper_floor, -12, -7, 9, 7));
    blocks.push_back(slab(upper_floor, 9, -7, 12, -4)); // the landing
    blocks.push_back(wall(upper_floor, -12, -7, 12, -7));
    blocks.push_back(wall(upper_floor, -12, -7, -12, 7));
    blocks.push_back(wall(upper_floor, -3, -7, -3, 0));
    blocks.push_back(wall(upper_floor, 3, 2, 3, 7));
    return blocks;
}

std::vector<Triangle> triangles_of(const std::vector<Block>& blocks) {
    std::vector<Triangle> triangles;
    const auto add_face = [&](Point corner, Point u, Point v) {
        triangles.push_back({corner, corner + u, corner + u + v});
        triangles.push_back({corner, corner + u + v, corner + v});
    };
    for (const Block& block : blocks) {
        const Point x{block.high.x - block.low.x, 0, 0};
        const Point y{0, block.high.y - block.low.y, 0};
        const Point z{0, 0, block.high.z - block.low.z};
        add_face(block.low, x, z);
        add_face(block.low, y, x);
        add_face(block.low, z, y);
        add_face(block.low + y, z, x);
        add_face(block.low + z, x, y);
        add_face(block.low + x, y, z);
    }
    return triangles;
}

void load_level(ebertan::World& world, const ebt_load_options& options) {
    world.supply("house/scenario.xml", scenario);
    world.supply("house/characters/Guard.xml", guard);
    world.supply("house/characters/Hound.xml", hound);
    world.supply("house/characters/Thief.xml", thief);
    world.supply("house/actions/Melee.xml", melee);
    world.load("house/scenario.xml", options);
}
