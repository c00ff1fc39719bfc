// A behaviour whose thinking is whatever a test says.
#pragma once

#include "support/stage.hpp"

#include <ebertan/plugin/npc.hpp>

#include <array>
#include <functional>
#include <map>

namespace ebertan::test {

// A stage on which <FSM>Puppet</FSM>, with the states Idle and Busy, runs `on[its name]`, or else `on["*"]`.
class PuppetStage : public Stage {
public:
    explicit PuppetStage(ebt_world_options options = defaults<ebt_world_options>());
    ~PuppetStage();
    PuppetStage(const PuppetStage&) = delete;
    PuppetStage& operator=(const PuppetStage&) = delete;

    // The id of an action of the loaded scenario. For use while thinking.
    static ebt_action action(Npc npc, const char* name) { return npc.host()->action_id(npc.host(), name); }

    std::map<std::string, std::function<void(Npc)>> on;

private:
    static ebt_status think(void* instance, const ebt_batch* batch);

    static constexpr std::array states{"Idle", "Busy"};
    ebt_behaviour behaviour_ = defaults<ebt_behaviour>();
    const ebt_behaviour* behaviours_ = &behaviour_;
    ebt_library library_ = defaults<ebt_library>();
};

inline std::string puppet_xml(const std::string& name, ebt_cell cell, const std::string& character = "Adept",
                              const std::string& more = "") {
    return npc_xml(name, cell, character, "<FSM>Puppet</FSM>" + more);
}

} // namespace ebertan::test
