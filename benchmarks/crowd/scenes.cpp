#include "scenes.hpp"

#include "installed.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace ebertan::crowd {
namespace {

std::string edited_crowd(std::string_view mark, std::string_view replacement) {
    const std::filesystem::path file = cli::config_folder() / "crowd.xml";
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    if (text.str().find(mark) == std::string::npos) {
        throw std::runtime_error(fmt::format("{}: the benchmark needs {} in it", file.string(), mark));
    }
    return cli::replaced(text.str(), mark, replacement);
}

World world_from(cli::Host& host, const std::string& scenario, uint32_t npcs) {
    World world = host.make_world();
    world.supply("benchmark/scenario.xml", scenario);
    world.supply("benchmark/characters/Immortal.xml",
                 R"(<NPC><Name>Immortal</Name><Attributes hp="1000000"/></NPC>)");
    world.supply("benchmark/machines/Lurker.xml", R"(<Machine start="Lurk">
        <State name="Lurk"><Transition on="alarm" to="Run"/><Transition when="ff_CanSeeEnemy" to="Run"/></State>
        <State name="Run"><Execute><Call>ff_Flee</Call></Execute></State></Machine>)");
    world.supply("benchmark/scripts/Lurker.lua", "function routine() wait(3600) end");
    world.load("benchmark/scenario.xml", cli::sized_for(npcs));
    return world;
}

} // namespace

World shipped_crowd(cli::Host& host, uint32_t npcs) {
    World world = host.make_world();
    world.load("crowd", cli::sized_for(npcs));
    return world;
}

World crowd_on_map_of(cli::Host& host, uint32_t npcs, const World& other) {
    const std::string size = fmt::format(R"(width="{}" depth="{}")", other.info().width, other.info().depth);
    return world_from(host, edited_crowd(R"(cellsPerNPC="40")", size), npcs);
}

World crowd_with_detail(cli::Host& host, uint32_t npcs) {
    const char* levels =
        R"(<Detail beyond="60" think="4"/><Detail beyond="150" think="16" look="30"/></Scenario>)";
    World world = world_from(host, edited_crowd("</Scenario>", levels), npcs);
    auto player = defaults<ebt_npc_options>();
    player.character = "Immortal";
    player.cell = {static_cast<int32_t>(world.info().width / 2), static_cast<int32_t>(world.info().depth / 2)};
    world.add(player);
    return world;
}

World waiting_crowd(cli::Host& host, uint32_t npcs, const std::string& behaviour) {
    return world_from(host,
                      fmt::format(R"(<Scenario format="1"><Population npcs="1"/>
                        <Map cellsPerNPC="40" heightScale="16"><Hills spacing="48"/><Scatter share="0.03" height="4"/></Map>
                        <Spawn share="999"><Name>Waiter</Name>{}<Character>CrowdGuard</Character></Spawn>
                        <Spawn share="1"><Name>Stroller</Name><FSM>BeastFSM</FSM><Side>5</Side>
                          <Character>CrowdBeast</Character></Spawn></Scenario>)",
                                  behaviour),
                      npcs);
}

World packed_crowd(cli::Host& host, uint32_t npcs) {
    constexpr int sides = 16;
    const char* beast =
        R"(<FSM>BeastFSM</FSM><Parameters wounded="0"/><Character>CrowdBeast</Character><Actions>Fangs</Actions>)";
    const char* guard = "<FSM>GuardFSM</FSM><Character>CrowdGuard</Character><Actions>Spells</Actions>";
    std::string scenario = R"(<Scenario format="1"><Population npcs="1"/><Map cellsPerNPC="1"/>)";
    for (int side = 1; side <= sides; ++side) {
        scenario += fmt::format(
            R"(<Spawn share="1"><Name>Side{0}-</Name><Side>{0}</Side>{1}<Respawn seconds="0.1"/></Spawn>)",
            side, side % 4 == 0 ? guard : beast);
    }
    return world_from(host, scenario + "</Scenario>", npcs);
}

} // namespace ebertan::crowd
