#include "logic/behaviour.hpp"

#include "logic/running/mappings.hpp"
#include "logic/running/performance.hpp"
#include "logic/running/records.hpp"
#include "logic/running/sleep.hpp"

#include <ebertan/plugin/exceptions.hpp>
#include <ebertan/plugin/order.hpp>

namespace ebertan::logic {
namespace {

// The library that one file makes in one world. It is also the instance of its one behaviour.
class LoadedFile : public ebt_library {
public:
    LoadedFile(const Language& language, const ebt_host* host)
        : ebt_library{.size = sizeof(ebt_library),
                      .id = language.plugin,
                      .version = EBERTAN_VERSION,
                      .behaviours = &offered_,
                      .behaviour_count = 1},
          program_(host) {}
    LoadedFile(const LoadedFile&) = delete;
    LoadedFile& operator=(const LoadedFile&) = delete;

    // Returns whether it can run.
    bool load(const Language& language, const char* file) {
        Loading loading(program_);
        const char* path = program_.keep_path(file);
        const Faults faults(loading.findings, {path, 1});
        is_settled_ = program_.memory.add<uint8_t>();
        program_.orderers = {program_.memory.add<uint16_t>("who moves it"),
                             program_.memory.add<uint16_t>("who turns it")};
        loading.within(path, faults, [&] { loaded_ = language.read(loading, path); });
        program_.causes.take_room(program_.memory);
        if (program_.memory.is_too_large()) {
            faults.error("each NPC would need more than " + std::to_string(Memory::most_bytes) +
                         " bytes of memory");
        }
        if (!loaded_.runner || loading.has_errors()) {
            return false;
        }
        describe(language);
        return true;
    }

    [[nodiscard]] const Runner& runner() const { return *loaded_.runner; }

private:
    void describe(const Language& language) {
        for (const Loaded::State& state : loaded_.states) {
            names_.push_back(state.name.c_str());
            animations_.push_back(state.animation.empty() ? nullptr : state.animation.c_str());
        }
        for (const Parameter& one : program_.parameters) {
            parameters_.push_back({sizeof(ebt_parameter), one.type, one.name.c_str(),
                                   one.fallback ? one.fallback->c_str() : nullptr, one.help.c_str(), one.min,
                                   one.max});
        }
        const Memory& memory = program_.memory;
        behaviour_ = {.size = sizeof(ebt_behaviour),
                      .state_count = static_cast<uint32_t>(names_.size()),
                      .name = language.behaviour,
                      .states = names_.data(),
                      .parameters = parameters_.data(),
                      .parameter_count = static_cast<uint32_t>(parameters_.size()),
                      .parameter_stride = sizeof(ebt_parameter),
                      .memory_size = memory.size(),
                      .data = this,
                      .think = think,
                      .animations = animations_.data(),
                      .memory_layout = memory.fingerprint(),
                      .fields = memory.fields().data(),
                      .field_count = static_cast<uint32_t>(memory.fields().size()),
                      .field_stride = sizeof(ebt_field),
                      .flags = EBT_BEHAVIOUR_RESTORES_IN_PLACE |
                               (loaded_.outlives_states ? uint32_t{EBT_BEHAVIOUR_OUTLIVES_STATES} : 0),
                      .explain = explain,
                      .changed_at = changed_at,
                      .notes_size = program_.notes_size};
        if (loaded_.describe != nullptr) {
            loaded_.describe(behaviour_);
        }
    }

    static ebt_status think(void* instance, const ebt_batch* batch) try {
        for (uint32_t first = 0; first < batch->count; first += detail::StateOrder::most) {
            detail::StateOrder order(*batch, first);
            for (uint32_t taken = 0; taken < order.count(); taken += cohort_capacity) {
                static_cast<const LoadedFile*>(instance)->think_cohort(
                    *batch, order, std::min(order.count() - taken, cohort_capacity));
            }
        }
        return EBT_OK;
    } catch (const std::bad_alloc&) {
        return EBT_OUT_OF_MEMORY;
    }

    // The fewer states a cohort is in, the fewer steps there are to interpret.
    void think_cohort(const ebt_batch& batch, detail::StateOrder& order, uint32_t count) const {
        Scratch scratch;
        scratch.tracks_moves = !program_.performances.empty();
        scratch.notes = batch.size > offsetof(ebt_batch, notes) ? static_cast<char*>(batch.notes) : nullptr;
        scratch.notes_size = program_.notes_size;
        const Cohort cohort(batch, scratch);
        const Members all = ~Members{0} >> (cohort_capacity - count);
        const Members unsettled = enrol(batch, order, count, scratch);
        if (unsettled != 0) {
            settle(cohort, unsettled);
        }
        (void)loaded_.runner->think(cohort, all);
        if (const Members idle = all & ~(unsettled | scratch.restless | scratch.faulted); idle != 0) {
            let_sleep(cohort, idle);
        }
    }

    // Gives those who have yet to be settled.
    Members enrol(const ebt_batch& batch, detail::StateOrder& order, uint32_t count, Scratch& scratch) const {
        std::fill_n(scratch.by_state.begin(), names_.size(), 0);
        Members unsettled = 0;
        uint32_t state = 0;
        Members in_state = 0;
        for (uint32_t member = 0; member < count; ++member) {
            const uint32_t index = order.take();
            const ebt_senses* senses = EBT_AT(const ebt_senses, batch.senses, batch.senses_stride, index);
            ebt_intent* intent = EBT_AT(ebt_intent, batch.intents, batch.intent_stride, index);
            char* memory = EBT_AT(char, batch.memory, batch.memory_stride, senses->slot);
            scratch.senses[member] = senses;
            scratch.intents[member] = intent;
            scratch.memories[member] = memory;
            if (intent->state != state) [[unlikely]] {
                scratch.by_state[std::exchange(state, intent->state)] |= std::exchange(in_state, 0);
            }
            in_state |= only(member);
            if (senses->is_new != 0 || senses->settings != nullptr) [[unlikely]] {
                unsettled |= senses->is_new != 0 && memory[is_settled_.offset] == 0 ? only(member) : 0;
                scratch.has_settings |= senses->settings == nullptr ? 0 : only(member);
            }
        }
        scratch.by_state[state] |= in_state;
        return unsettled;
    }

    void settle(const Cohort& cohort, Members members) const {
        cohort.set(is_settled_, members, 1);
        for_each(members, [&](uint32_t member) {
            undo_orphaned_orders(program_, cohort, member);
            loaded_.runner->settle(cohort, member);
        });
    }

    static ebt_status explain(void* instance, ebt_explanation* explanation) try {
        const auto& self = *static_cast<const LoadedFile*>(instance);
        const Explaining npc(*explanation);
        self.loaded_.runner->explain(npc, 0);
        self.program_.causes.explain(*explanation);
        for (const OwnVariable& variable : self.program_.variables) {
            if (npc.wants(EBT_EXPLAIN_VARIABLES) && npc.at(variable.is_set) != 0 && !variable.name.empty()) {
                const Value value = value_of(variable, static_cast<const char*>(explanation->memory));
                explanation->variable(explanation, variable.name.c_str(),
                                      text_of(variable.type, value, nullptr, explanation->host).c_str());
            }
        }
        return EBT_OK;
    } catch (const std::bad_alloc&) {
        return EBT_OUT_OF_MEMORY;
    }

    static uint32_t changed_at(void* instance, const void* memory) {
        return static_cast<const LoadedFile*>(instance)->program_.causes.tick_in(memory);
    }

    Program program_;
    Loaded loaded_;
    Slot<uint8_t> is_settled_; // it has no name, so an edit clears it

    std::vector<const char*> names_;
    std::vector<const char*> animations_;
    std::vector<ebt_parameter> parameters_;
    ebt_behaviour behaviour_{};
    const ebt_behaviour* offered_ = &behaviour_;
};

// The errors of a file fail the load by themselves. Only after a success does the host add its own to them.
ebt_status load_file(void* data, const ebt_host* host, const char* path, const ebt_library** library) {
    *library = nullptr;
    return detail::reporting(host, [&] {
        const auto& language = *static_cast<const Language*>(data);
        if (auto file = std::make_unique<LoadedFile>(language, host); file->load(language, path)) {
            *library = file.release();
        }
    });
}

void unload_file(void* /*data*/, const ebt_library* library) {
    delete static_cast<const LoadedFile*>(library);
}

} // namespace

LanguageLibrary::LanguageLibrary(const Language& language)
    : ebt_library{.size = sizeof(ebt_library),
                  .id = language.plugin,
                  .version = EBERTAN_VERSION,
                  .loaders = &offered_,
                  .loader_count = 1},
      language_(language), loader_{.size = sizeof(ebt_loader),
                                   .name = language.plugin,
                                   .help = language.help,
                                   .file_extension = language.file_extension,
                                   .data = &language_,
                                   .load = load_file,
                                   .unload = unload_file} {}

const Runner& runner_of(void* instance) {
    return static_cast<const LoadedFile*>(instance)->runner();
}

} // namespace ebertan::logic
