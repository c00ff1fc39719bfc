#include "run/census.hpp"

namespace ebertan::cli {

Census::Census(const World& world, bool may_change) : world_(&world), may_change_(may_change) {
    if (may_change) {
        for (const ebt_npc_info& npc : world.npcs()) {
            note(npc);
        }
    }
}

void Census::follow() {
    if (!may_change_) {
        return;
    }
    newcomers_.clear();
    for (const ebt_event& event : world_->events()) {
        if (event.type == EBT_EVENT_SPAWN && !noted_.contains(event.npc)) {
            newcomers_.insert(event.npc);
            note(npc(event.npc));
        }
    }
}

ebt_npc_info Census::npc(ebt_npc npc) const {
    auto info = defaults<ebt_npc_info>();
    if (ebt_npc_describe(world_->get(), npc, &info) == EBT_OK) {
        return info;
    }
    const auto noted = noted_.find(npc);
    // It may have come and gone between two ticks.
    return noted != noted_.end() ? noted->second
                                 : ebt_npc_info{.npc = npc, .name = "someone", .max_hp = 1, .character = ""};
}

void Census::note(const ebt_npc_info& npc) {
    noted_[npc.npc] = {.npc = npc.npc,
                       .name = kept(npc.name),
                       .cell = npc.cell,
                       .max_hp = npc.max_hp,
                       .type = npc.type,
                       .character = kept(npc.character),
                       .story = kept(npc.story)};
}

const char* Census::kept(const char* text) {
    return text == nullptr ? nullptr : texts_.emplace(text).first->c_str();
}

} // namespace ebertan::cli
