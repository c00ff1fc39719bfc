#include "arena.hpp"

#include <ebertan/plugin.hpp>

namespace ebertan::test {
namespace {

struct Puppet {
    static constexpr auto name = "Puppet";
    static constexpr std::array states{"Ready", "Done"};
    static constexpr std::array parameters{parameter(EBT_TYPE_NPC, "victim", nullptr, "whom it aims at")};
    enum class State { Ready, Done };

    struct Settings {
        Settings(Setup setup, Parameters given)
            : victim(given.has("victim") ? given.npc("victim") : 0), blow(setup.action("Blow")) {}

        ebt_npc victim;
        ebt_action blow;
    };

    static void start(Npc npc, const Settings& settings) {
        npc.aim_at(settings.victim);
        npc.follow_task();
    }

    static State think(Npc npc, State state, const Settings& settings) {
        if (state == State::Ready && npc.can_cast(settings.blow)) {
            npc.cast(settings.blow);
            return State::Done;
        }
        return state;
    }
};

Names names_of(const std::vector<Happening>& events) {
    Names names;
    names.reserve(events.size());
    for (const Happening& event : events) {
        names.push_back(event.name);
    }
    return names;
}

} // namespace

Arena::Arena() {
    static const ebt_library puppets = library_of<Puppet>("puppets", "1");
    world.register_library(&puppets);
    write_character("Weakling", R"(hp="100" hpRegain="0")");
    write_character("Equal", R"(hp="1000" hpRegain="0" mana="1000" manaRegain="0")");
    write_character("Giant", R"(hp="100000" hpRegain="0" mana="1000" manaRegain="0")");
    write_character("Snail", R"(hp="1000" hpRegain="0" mana="1000" manaRegain="0")",
                    R"(<Speed walk="0.5" run="0.5"/>)");
    write_blow(100, "energy");
}

Names Arena::states_entered(const std::string& name) const {
    return names_of(events(EBT_EVENT_STATE, name));
}

Names Arena::casts(const std::string& name) const {
    return names_of(events(EBT_EVENT_CAST, name));
}

float Arena::distance_to(const std::string& name, ebt_cell cell) const {
    return distance(npc(name).cell, cell);
}

bool Arena::run_until_state(const std::string& name, const std::string& state, uint32_t most_ticks) {
    return run_until([&] { return this->state(name) == state; }, most_ticks);
}

void Arena::write_character(const std::string& name, const std::string& attributes, const std::string& more) {
    folder.write("characters/" + name + ".xml", "<NPC><Name>" + name +
                                                    "</Name><Side>1</Side><Type>Enemy</Type><Attributes " +
                                                    attributes + "/>" + more + "</NPC>");
}

void Arena::write_blow(float amount, const std::string& variable) {
    folder.write("actions/Blow.xml",
                 R"(<Actions><Action name="Blow" range="14" speed="0"><Effect on="target" variable=")" +
                     variable + R"(" amount=")" + std::to_string(-amount) + R"("/></Action></Actions>)");
}

std::string task_xml(ebt_cell place, uint32_t time_limit) {
    const std::string limit = time_limit == 0 ? "" : R"( seconds=")" + std::to_string(time_limit) + '"';
    return "<Task" + limit + R"(><Place x=")" + std::to_string(place.x) + R"(" z=")" + std::to_string(place.z) +
           R"("/></Task>)";
}

std::string rival_xml(const std::string& name, ebt_cell cell, const std::string& character,
                      const std::string& more, const std::string& start) {
    return npc_xml(name, cell, character,
                   R"(<FSM every="2" start=")" + start + R"(">BasicFSM</FSM><Actions>Spells</Actions>)" + more);
}

std::string puppet_xml(const std::string& name, ebt_cell cell, const std::string& character,
                       const std::string& victim, const std::string& more) {
    const std::string aim = victim.empty() ? "" : R"(<Parameters victim=")" + victim + R"("/>)";
    return npc_xml(name, cell, character, "<FSM>Puppet</FSM><Side>9</Side>" + aim + more);
}

std::string attackers_xml(int count, const std::string& victim) {
    std::string all;
    for (int index = 0; index < count; ++index) {
        all += puppet_xml("Attacker" + std::to_string(index), {26, 31 + index}, "Giant", victim);
    }
    return all;
}

std::string drainer_xml(const std::string& victim) {
    return npc_xml("Drainer", {32, 28}, "Equal",
                   R"(<FSM>Puppet</FSM><Parameters victim=")" + victim + R"("/>)" + with_blow);
}

std::string shipped_machine() {
    return read_file(EBERTAN_SHIPPED_CONFIG "/machines/BasicFSM.xml");
}

} // namespace ebertan::test
