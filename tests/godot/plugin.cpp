// A plugin to drop into the add-on's folder.
#include <ebertan/plugin.h>

#include <array>

namespace {

ebt_status think(void* /*instance*/, const ebt_batch* batch) {
    batch->host->say(batch->host, batch->senses, "dropped in");
    return EBT_OK;
}

const ebt_library* library() {
    static const std::array states{"Speaking"};
    static const ebt_behaviour crier{.size = sizeof(ebt_behaviour),
                                     .state_count = 1,
                                     .name = "Crier",
                                     .states = states.data(),
                                     .think = think};
    static const std::array behaviours{&crier};
    static const ebt_library offered{.size = sizeof(ebt_library),
                                     .id = "crier",
                                     .version = "1",
                                     .behaviours = behaviours.data(),
                                     .behaviour_count = 1};
    return &offered;
}

} // namespace

EBT_PLUGIN(library);
