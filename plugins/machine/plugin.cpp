// The plugin's entry: one loader, which makes a behaviour out of a machine file.
#include "machine/compiler.hpp"

#include <ebertan/plugin.hpp>

#include <algorithm>

namespace ebertan::machine {
namespace {

constexpr const char* plugin_name = "machine";

constexpr ebt_parameter check_every = number_parameter(
    "checkEvery", "1", 1, 1e6, "Transitions are checked at every n-th think, and when something has happened");

// The host starts an NPC in the first state.
Machine with_start_first(Machine machine) {
    const size_t start = std::exchange(machine.start, 0);
    const auto moved = machine.states.begin() + static_cast<ptrdiff_t>(start);
    std::rotate(machine.states.begin(), moved, moved + 1);
    for (State& state : machine.states) {
        for (Transition& transition : state.transitions) {
            if (transition.to <= start) {
                transition.to = transition.to == start ? 0 : transition.to + 1;
            }
        }
    }
    return machine;
}

// The library that one file makes in one world. It is also the instance of its one behaviour.
class LoadedMachine : public ebt_library {
public:
    LoadedMachine(Machine machine, const ebt_host* host)
        : ebt_library{.size = sizeof(ebt_library),
                      .id = plugin_name,
                      .version = EBERTAN_VERSION,
                      .behaviours = &offered_,
                      .behaviour_count = 1},
          machine_(with_start_first(std::move(machine))), table_(compile(machine_, host)) {
        for (const State& state : machine_.states) {
            names_.push_back(state.name.c_str());
            animations_.push_back(state.animation.empty() ? nullptr : state.animation.c_str());
        }
        behaviour_ = {.size = sizeof(ebt_behaviour),
                      .state_count = static_cast<uint32_t>(names_.size()),
                      .name = "Machine",
                      .states = names_.data(),
                      .parameters = &check_every,
                      .parameter_count = 1,
                      .parameter_stride = sizeof(ebt_parameter),
                      .memory_size = sizeof(Progress),
                      .data = this,
                      .configure = configure,
                      .think = think,
                      .animations = animations_.data(),
                      .release = release,
                      .flags = EBT_BEHAVIOUR_RESTORES_IN_PLACE};
    }
    LoadedMachine(const LoadedMachine&) = delete;
    LoadedMachine& operator=(const LoadedMachine&) = delete;

private:
    static ebt_status configure(void* /*instance*/, const ebt_value* parameters, const void** settings) {
        const double& interval = parameters->as.number;
        *settings = interval < 2 ? nullptr : &interval;
        return EBT_OK;
    }

    // Settings only point into their parameters, which the host may free once it has called this.
    static void release(void* /*instance*/, const void* /*settings*/) {}

    static ebt_status think(void* instance, const ebt_batch* batch) {
        static_cast<const LoadedMachine*>(instance)->table_.think(*batch);
        return EBT_OK;
    }

    Machine machine_;
    Table table_;
    std::vector<const char*> names_;
    std::vector<const char*> animations_;
    ebt_behaviour behaviour_{};
    const ebt_behaviour* offered_ = &behaviour_;
};

// The errors of a file fail the load by themselves. Only after a success does the host add its own to them.
ebt_status load(void* /*data*/, const ebt_host* host, const char* path, const ebt_library** library) {
    *library = nullptr;
    return detail::reporting(host, [&] {
        if (std::optional<Machine> machine = read_machine(host, path)) {
            *library = new LoadedMachine(*std::move(machine), host);
        }
    });
}

void unload(void* /*data*/, const ebt_library* library) {
    delete static_cast<const LoadedMachine*>(library);
}

const ebt_library* library() {
    static const ebt_loader loader{.size = sizeof(ebt_loader),
                                   .name = plugin_name,
                                   .help = "State machines in XML, compiled to tables",
                                   .file_extension = ".xml",
                                   .load = load,
                                   .unload = unload};
    static const ebt_loader* const offered = &loader;
    static const ebt_library described{.size = sizeof(ebt_library),
                                       .id = plugin_name,
                                       .version = EBERTAN_VERSION,
                                       .loaders = &offered,
                                       .loader_count = 1};
    return &described;
}

} // namespace
} // namespace ebertan::machine

EBT_PLUGIN(ebertan::machine::library);
