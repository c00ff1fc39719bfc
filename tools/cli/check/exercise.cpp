#include "check/exercise.hpp"

#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ebertan::cli {
namespace {

// The name of each of its files, which are supplied from memory.
constexpr const char* exercise_file = "(check).xml";

constexpr const char* exercise_actions = R"(<Actions>
  <Action name="Fireball" damage="120" mana="18" seconds="1" energy="3" success="0.8" backfire="0.1" backfireDamage="20">
    <Stimulus kind="fight" radius="20"/>
  </Action>
  <Action name="Heal" heal="80" mana="60" seconds="1"/>
  <Action name="Shoot" range="4" speed="0" damage="15"><Cost variable="resources" amount="1"/></Action>
  <Action name="Refill" seconds="1"><Effect variable="resources" amount="8"/></Action>
</Actions>)";

constexpr const char* exercise_character = R"(<NPC>
  <Attributes hp="600" mana="200" level="5" power="5" defense="5"/>
  <Senses sight="10"/>
  <Variable name="resources" max="8"/>
</NPC>)";

// {0} is the behaviour, with its parameters, and {1} the character and the actions.
constexpr const char* exercise_scenario = R"(<Scenario>
  <Map width="40" depth="40"><Obstacle x="19" z="14" width="2" depth="6" height="5"/></Map>
  <Object name="well" x="20" z="24"/>
  <Spawn count="3">
    <Name>Red</Name><Side>1</Side>{0}{1}<Area x="4" z="16" width="6" depth="8"/><Respawn seconds="2"/>
    <Task><Place object="well"/><Place x="34" z="20" wait="1"/></Task>
  </Spawn>
  <Spawn count="3">
    <Name>Blue</Name><Side>2</Side>{0}{1}<Area x="24" z="18" width="6" depth="8"/><Respawn seconds="2"/>
  </Spawn>
  <NPC>
    <Name>Player</Name><Side>3</Side>{1}<Position><X>2</X><Z>2</Z></Position><Respawn seconds="2"/>
  </NPC>
</Scenario>)";

std::string made_up_value(const ebt_parameter& parameter) {
    switch (parameter.type & ~uint32_t{EBT_TYPE_LIST}) {
    case EBT_TYPE_NUMBER:
        return fmt::format("{}",
                           parameter.min < parameter.max ? std::clamp(1.0, parameter.min, parameter.max) : 1);
    case EBT_TYPE_PLACE:
    case EBT_TYPE_POINT: // which may be written as a cell
        return "20 24";
    case EBT_TYPE_NPC:
        return "Player";
    case EBT_TYPE_BOOLEAN:
        return "no";
    default:
        return "well";
    }
}

// For those that have no default.
std::string made_up_parameters(const ebt_behaviour& behaviour) {
    std::string attributes;
    for (uint32_t index = 0; index < behaviour.parameter_count; ++index) {
        const auto& parameter =
            *EBT_AT(const ebt_parameter, behaviour.parameters, behaviour.parameter_stride, index);
        if (parameter.fallback == nullptr) {
            attributes += fmt::format(R"( {}="{}")", parameter.name, made_up_value(parameter));
        }
    }
    return "<Parameters" + attributes + "/>";
}

// An error's lines do not point into the scenario, which the user cannot see.
void load_scenario(World& world, const std::string& path, const std::string& scenario) {
    world.supply(path, scenario);
    try {
        world.load(path);
    } catch (const Error& error) {
        std::string message = error.what();
        for (size_t start = message.find(path); start != std::string::npos; start = message.find(path, start)) {
            message.erase(start, std::min(message.find(": ", start + path.size()), message.size()) + 2 - start);
        }
        throw Error(error.status(), message.c_str());
    }
}

void send_word(World& world, uint32_t round, ebt_npc from, const ebt_npc_info& about) {
    constexpr std::array kinds{"help", "ask", "greeting"};
    auto message = defaults<ebt_message>();
    message.audience = EBT_TO_ALL;
    message.from = round % 2 == 0 ? from : 0;
    message.kind = kinds[round % kinds.size()];
    message.about = about.npc;
    message.cell = about.cell;
    world.send(message);
}

void make_noise(World& world, ebt_cell cell) {
    auto noise = defaults<ebt_stimulus>();
    noise.kind = "noise";
    noise.cell = cell;
    noise.radius = 15;
    noise.value = 1;
    world.stimulate(noise);
}

// A hunt, or an errand that there is no time for.
void give_order(World& world, uint32_t round, ebt_npc npc, ebt_npc player) {
    auto place = defaults<ebt_task_place>();
    place.cell = {38, 38};
    auto task = defaults<ebt_task>();
    if (round % 2 == 0) {
        task.target = player;
    } else {
        task.places = &place;
        task.place_count = 1;
        task.place_stride = sizeof(place);
        task.seconds = 2;
    }
    world.give_task(npc, task, EBT_GIVE_INSTEAD);
}

} // namespace

void load_exercise(World& world, const std::filesystem::path& folder, const std::string& name,
                   const ebt_behaviour& behaviour) {
    world.supply((folder / "characters" / exercise_file).string(), exercise_character);
    world.supply((folder / "actions" / exercise_file).string(), exercise_actions);
    const std::string path = (folder / exercise_file).generic_string();
    const std::string mind = "<FSM>" + replaced(replaced(name, "&", "&amp;"), "<", "&lt;") + "</FSM>";
    const std::string body = fmt::format("<Character>{0}</Character><Actions>{0}</Actions>", exercise_file);
    try {
        load_scenario(world, path, fmt::format(exercise_scenario, mind, body));
    } catch (const Error&) {
        load_scenario(world, path, fmt::format(exercise_scenario, mind + made_up_parameters(behaviour), body));
    }
}

void stir_exercise(World& world) {
    constexpr uint32_t ticks_in_round = 100;
    const uint32_t tick = world.info().tick;
    const uint32_t round = tick / ticks_in_round;
    const std::vector<ebt_npc_info> npcs = world.npcs();
    const ebt_npc_info& player = npcs.back();
    const ebt_npc_info& chosen = npcs[round % (npcs.size() - 1)];
    if (tick == exercise_ticks - 2 * ticks_in_round) {
        world.remove(npcs.front().npc); // so that others hold a stale handle, and a slot falls empty
        return;
    }
    if (chosen.alive == 0 || player.alive == 0) {
        return;
    }
    switch (tick % ticks_in_round) {
    case 10:
        send_word(world, round, player.npc, player);
        break;
    case 20:
        make_noise(world, chosen.cell);
        break;
    case 30:
        give_order(world, round, chosen.npc, player.npc);
        break;
    case 40:
        world.move(player.npc, world.point_at({chosen.cell.x + (chosen.cell.x < 20 ? 2 : -2), chosen.cell.z}),
                   0);
        break;
    case 45:
        world.cast(player.npc, "Shoot", chosen.npc);
        break;
    case 60:
        world.set_variable(chosen.npc, "hp", chosen.max_hp / 10);
        break;
    case 99:
        world.set_variable(chosen.npc, "hp", 0);
        break;
    default:
        break;
    }
}

} // namespace ebertan::cli
