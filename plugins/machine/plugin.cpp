// The plugin's entry: one loader, which makes a behaviour out of a machine file.
#include "logic/behaviour.hpp"
#include "machine/chart.hpp"

namespace ebertan::machine {
namespace {

ebt_status configure(void* /*instance*/, const ebt_value* parameters, const void** settings) {
    const double& interval = parameters->as.number;
    *settings = interval < 2 ? nullptr : &interval;
    return EBT_OK;
}

// Settings only point into their parameters, which the host may free once it has called this.
void release(void* /*instance*/, const void* /*settings*/) {}

ebt_status migrate(void* instance, uint32_t version, const void* old, uint32_t size, void* memory) {
    const auto& chart = static_cast<const Chart&>(logic::runner_of(instance));
    return version == 0 && chart.migrate({static_cast<const char*>(old), size}, static_cast<char*>(memory))
               ? EBT_OK
               : EBT_FAILED;
}

void describe(ebt_behaviour& behaviour) {
    behaviour.configure = configure;
    behaviour.release = release;
    behaviour.migrate = migrate;
}

logic::Loaded read(logic::Loading& loading, const char* path) {
    loading.program.parameters.push_back(
        {"checkEvery", EBT_TYPE_NUMBER, "1",
         "Transitions are checked at every n-th think, and when something has happened", 1, 1e6});
    std::optional<Machine> machine = read_machine(loading, path);
    if (!machine) {
        return {};
    }
    logic::Loaded loaded{.outlives_states = !machine->is_flat, .describe = describe};
    for (const StateIndex state : machine->as_the_host_lists()) {
        loaded.states.push_back({machine->states[state].name, machine->states[state].animation});
    }
    loaded.runner = std::make_unique<Chart>(*std::move(machine), loading.program);
    return loaded;
}

const ebt_library* library() {
    static const logic::LanguageLibrary offered(
        {"machine", "Machine", "Statecharts in XML, compiled to tables", ".xml", read});
    return &offered;
}

} // namespace
} // namespace ebertan::machine

EBT_PLUGIN(ebertan::machine::library);
