#include "support/puppet.hpp"

namespace ebertan::test {

PuppetStage::PuppetStage(ebt_world_options options) : Stage(options) {
    behaviour_.name = "Puppet";
    behaviour_.states = states.data();
    behaviour_.state_count = states.size();
    behaviour_.data = this;
    behaviour_.think = think;
    library_.id = "puppets";
    library_.behaviours = &behaviours_;
    library_.behaviour_count = 1;
    world.register_library(&library_);
}

PuppetStage::~PuppetStage() {
    const World gone = std::move(world); // the world must go before the library that it was lent
}

ebt_status PuppetStage::think(void* instance, const ebt_batch* batch) {
    const auto& on = static_cast<PuppetStage*>(instance)->on;
    for (uint32_t index = 0; index < batch->count; ++index) {
        const Npc npc(*batch, *EBT_AT(const ebt_senses, batch->senses, batch->senses_stride, index),
                      *EBT_AT(ebt_intent, batch->intents, batch->intent_stride, index));
        auto strings = on.find(batch->host->npc_name(batch->host, npc.self()));
        if (strings == on.end()) {
            strings = on.find("*");
        }
        if (strings != on.end()) {
            strings->second(npc);
        }
    }
    return EBT_OK;
}

} // namespace ebertan::test
