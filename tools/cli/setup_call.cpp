#include "setup_call.hpp"

#include <ebertan/plugin/exceptions.hpp>

namespace ebertan::cli {

// The work is the making of a behaviour that does nothing.
SetupCall::SetupCall(std::function<void(const ebt_host*)> work) : work_(std::move(work)) {
    static constexpr const char* only_state = "Idle";
    behaviour_.name = "SetupCall";
    behaviour_.states = &only_state;
    behaviour_.state_count = 1;
    behaviour_.data = this;
    behaviour_.create = [](void* call, const ebt_host* host, void** /*instance*/) {
        return detail::reporting(host, [&] { static_cast<SetupCall*>(call)->work_(host); });
    };
    behaviour_.think = [](void* /*instance*/, const ebt_batch* /*batch*/) { return ebt_status{EBT_OK}; };
    library_.id = "setup_call";
    library_.version = ebt_version();
    library_.behaviours = &offered_;
    library_.behaviour_count = 1;
}

std::string SetupCall::run_in(World& world) {
    world.register_library(&library_);
    const ebt_ground_source ground{.size = sizeof(ground), .width = 1, .depth = 1};
    world.load({.size = sizeof(ebt_load_options), .ground = &ground});
    const ebt_behaviour_options behaviour{.size = sizeof(behaviour), .name = behaviour_.name};
    const ebt_npc_options npc{.size = sizeof(npc), .behaviour = &behaviour};
    return ebt_npc_add(world.get(), &npc, nullptr) == EBT_OK ? "" : ebt_error_message();
}

} // namespace ebertan::cli
