// A plugin in the manner of version 1, which keeps memory of its own: a tally of thinks for each NPC, and one
// for all.
#pragma once

#include <ebertan/ebertan.hpp>

#include <array>
#include <cstring>
#include <map>

namespace ebertan::test {

// Its NPCs say their tallies. It faults on anything that the ABI does not allow a host.
class Hoarder {
public:
    explicit Hoarder(const char* name = "Hoarder", uint32_t flags = 0) {
        behaviour_.name = name;
        behaviour_.states = &state;
        behaviour_.state_count = 1;
        behaviour_.parameters = parameters.data();
        behaviour_.parameter_count = parameters.size();
        behaviour_.parameter_stride = sizeof(ebt_parameter);
        behaviour_.data = this;
        behaviour_.flags = flags;
        behaviour_.create = create;
        behaviour_.destroy = [](void* instance) { delete static_cast<Instance*>(instance); };
        behaviour_.configure = configure;
        behaviour_.release = [](void* instance, const void* /*settings*/) { ++of(instance).plugin->released; };
        behaviour_.add = add;
        behaviour_.remove = [](void* instance, uint32_t /*lane*/, uint32_t slot) {
            of(instance).tallies.erase(slot);
        };
        behaviour_.think = think;
        behaviour_.save = save;
        behaviour_.restore = restore;
        library_.id = name;
        library_.behaviours = &offered_;
        library_.behaviour_count = 1;
    }
    Hoarder(const Hoarder&) = delete;
    Hoarder& operator=(const Hoarder&) = delete;

    [[nodiscard]] const ebt_library* library() const { return &library_; }

    int created = 0;
    int configured = 0;
    int released = 0;
    bool refuses_to_save = false;
    bool refuses_to_restore = false;

private:
    struct Instance {
        Hoarder* plugin;
        std::map<uint32_t, uint32_t> tallies{}; // by slot
        uint32_t total = 0;
        bool has_thought = false;
    };

    static Instance& of(void* instance) { return *static_cast<Instance*>(instance); }

    static const ebt_senses& senses(const ebt_batch* batch, uint32_t index) {
        return *EBT_AT(const ebt_senses, batch->senses, batch->senses_stride, index);
    }

    static ebt_status create(void* data, const ebt_host* /*host*/, void** instance) {
        *instance = new Instance{static_cast<Hoarder*>(data)};
        ++of(*instance).plugin->created;
        return EBT_OK;
    }

    static ebt_status configure(void* instance, const ebt_value* /*parameters*/, const void** settings) {
        ++of(instance).plugin->configured;
        *settings = instance;
        return EBT_OK;
    }

    static ebt_status add(void* instance, const ebt_batch* batch) {
        for (uint32_t index = 0; index < batch->count; ++index) {
            if (!of(instance).tallies.emplace(senses(batch, index).slot, 0).second) {
                return EBT_FAILED;
            }
        }
        return EBT_OK;
    }

    static ebt_status think(void* instance, const ebt_batch* batch) {
        Instance& self = of(instance);
        self.has_thought = true;
        for (uint32_t index = 0; index < batch->count; ++index) {
            const ebt_senses& npc = senses(batch, index);
            if (npc.settings != instance || !self.tallies.contains(npc.slot)) {
                return EBT_FAILED;
            }
            const uint32_t own = self.tallies[npc.slot] += static_cast<uint32_t>(npc.parameters[0].as.number);
            const char* leader = npc.parameters[1].type == EBT_TYPE_NPC
                                     ? batch->host->npc_name(batch->host, npc.parameters[1].as.npc)
                                     : nullptr;
            const std::string line = std::to_string(own) + " of " + std::to_string(++self.total) +
                                     (leader == nullptr ? "" : std::string(" for ") + leader);
            batch->host->say(batch->host, &npc, line.c_str());
        }
        return EBT_OK;
    }

    static ebt_status save(void* instance, ebt_memento* memento) {
        Instance& self = of(instance);
        memento->write(memento, memento->npc == 0 ? &self.total : &self.tallies.at(memento->slot),
                       sizeof(uint32_t));
        memento->failure = "it is not in the mood";
        return self.plugin->refuses_to_save ? EBT_FAILED : EBT_OK;
    }

    static ebt_status restore(void* instance, ebt_memento* memento) {
        Instance& self = of(instance);
        if (self.plugin->refuses_to_restore || (self.has_thought && memento->in_place == 0)) {
            memento->failure =
                self.plugin->refuses_to_restore ? "it is not in the mood" : "this instance is not new";
            return EBT_FAILED;
        }
        uint32_t& tally = memento->npc == 0 ? self.total : self.tallies.at(memento->slot);
        tally = 0;
        if (memento->byte_count > 0) {
            std::memcpy(&tally, memento->bytes, sizeof(tally));
        }
        return EBT_OK;
    }

    static constexpr const char* state = "Count";
    static constexpr std::array parameters{ebt_parameter{sizeof(ebt_parameter), EBT_TYPE_NUMBER, "step", "1"},
                                           ebt_parameter{sizeof(ebt_parameter), EBT_TYPE_NPC, "leader"}};

    ebt_behaviour behaviour_ = defaults<ebt_behaviour>();
    const ebt_behaviour* offered_ = &behaviour_;
    ebt_library library_ = defaults<ebt_library>();
};

inline ebt_npc add_npc(World& world, ebt_cell cell, const char* behaviour, const std::string& parameter = "",
                       const char* name = nullptr) {
    const char* given = parameter.c_str();
    const ebt_behaviour_options driver{.size = sizeof(driver),
                                       .name = behaviour,
                                       .parameters = &given,
                                       .parameter_count = parameter.empty() ? 0U : 1U};
    return world.add({.size = sizeof(ebt_npc_options),
                      .cell = cell,
                      .name = name,
                      .character = "Adept",
                      .actions = "Spells",
                      .behaviour = behaviour == nullptr ? nullptr : &driver});
}

} // namespace ebertan::test
