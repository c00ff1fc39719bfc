#include "mixed_crowd.hpp"

#include "support/folder.hpp"

namespace ebertan::test {
namespace {

// Of 5,000 NPCs, the first share fills more than one lane.
constexpr const char* additions = R"(
  <Detail beyond="250" think="2" awake="3"/>
  <NPC><Name>Player</Name><Position><X>9</X><Z>9</Z></Position><Character>CrowdGuard</Character></NPC>
  <Spawn share="30">
    <Name>Roamer</Name><Script engine="lua">roamer.lua</Script><Character>CrowdGuard</Character>
    <Mover>Walker</Mover><Actions>Spells</Actions><Respawn seconds="1"/>
  </Spawn>
  <Spawn share="8">
    <Name>Sentry</Name><Script engine=")" SECOND_ENGINE R"(">guard.lua</Script><Character>CrowdGuard</Character>
    <Mover>Walker</Mover><Actions>Spells</Actions><Respawn seconds="1"/>
  </Spawn>
)";

} // namespace

void supply_mixed_crowd(World& world) {
    std::string scenario = read_file(SHIPPED_CROWD);
    world.supply(mixed_crowd, scenario.insert(scenario.rfind("</Scenario>"), additions));
    world.supply("crowds/scripts/roamer.lua", read_file(ROAMER_SCRIPT));
}

ebt_load_options sized(uint32_t npcs) {
    auto options = defaults<ebt_load_options>();
    options.npc_count = npcs;
    return options;
}

ebt_load_options going_on_from(const std::string& save) {
    auto options = defaults<ebt_load_options>();
    options.save = save.data();
    options.save_size = save.size();
    return options;
}

World mixed_crowd_of(uint32_t npcs, const ebt_world_options& options) {
    World world(options);
    supply_mixed_crowd(world);
    world.load(mixed_crowd, sized(npcs));
    return world;
}

void run(World& world, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        world.tick();
    }
}

std::string fault_in(const World& world) {
    for (const ebt_npc_info& npc : world.npcs()) {
        if (npc.fault != nullptr) {
            return npc.fault;
        }
    }
    return "";
}

} // namespace ebertan::test
