// A behaviour for each kind of misdeed that `ebertan check` looks for, and two that are blameless.
#include <ebertan/plugin.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <unistd.h>

namespace {

struct Thought {
    const ebt_batch& batch;
    uint32_t index;
    const ebt_senses& senses;
    uint32_t* memory; // one word

    void say(uint64_t number) const { batch.host->say(batch.host, &senses, std::to_string(number).c_str()); }
};

template <void (*deed)(const Thought&)>
ebt_status think(void* /*instance*/, const ebt_batch* batch) {
    for (uint32_t index = 0; index < batch->count; ++index) {
        const ebt_senses& senses = *EBT_AT(const ebt_senses, batch->senses, batch->senses_stride, index);
        deed({*batch, index, senses, EBT_AT(uint32_t, batch->memory, batch->memory_stride, senses.slot)});
    }
    return EBT_OK;
}

void count(const Thought& thought) {
    ++*thought.memory;
}

void print(const Thought& thought) {
    if (thought.batch.tick == 1) {
        std::puts("not JSON");
    }
}

template <uint32_t happening>
void abort_on(const Thought& thought) {
    if ((thought.senses.happened & happening) != 0) {
        std::abort();
    }
}

void abort_in_company(const Thought& thought) {
    if (thought.index > 0) {
        std::abort();
    }
}

void quit(const Thought& /*thought*/) {
    _exit(0);
}

void hang(const Thought& thought) {
    while (thought.batch.tick == 2) {
        pause();
    }
}

void overrun(const Thought& thought) {
    thought.memory[1] = 0;
}

void underrun(const Thought& thought) {
    thought.memory[-1] = 0;
}

void confuse_index_with_slot(const Thought& thought) {
    *EBT_AT(uint32_t, thought.batch.memory, thought.batch.memory_stride, thought.index) = 1;
}

void peek(const Thought& thought) {
    thought.say(thought.memory[1]);
}

void tell_time(const Thought& thought) {
    thought.say(static_cast<uint64_t>(std::time(nullptr)));
}

void roll(const Thought& thought) {
    // NOLINTNEXTLINE(misc-predictable-rand): this is the fault to be caught
    thought.say(static_cast<uint64_t>(std::rand()));
}

void hoard(const Thought& thought) {
    static uint32_t thinks = 0;
    *thought.memory = ++thinks;
}

void give_up(const Thought& thought) {
    if (thought.senses.enemies > 0) {
        thought.batch.host->fault(thought.batch.host, &thought.senses, "too frightened");
    }
}

constexpr std::array states{"Only"};

template <void (*deed)(const Thought&)>
constexpr ebt_behaviour behaviour(const char* name) {
    return {.size = sizeof(ebt_behaviour),
            .state_count = 1,
            .name = name,
            .states = states.data(),
            .memory_size = sizeof(uint32_t),
            .think = think<deed>};
}

constexpr std::array behaviours{behaviour<hang>("Sleeper"),
                                behaviour<count>("Counter"),
                                behaviour<print>("Printer"),
                                behaviour<abort_on<EBT_HAPPENED_HIT>>("DiesOfHits"),
                                behaviour<abort_on<EBT_HAPPENED_MESSAGE>>("DiesOfMessages"),
                                behaviour<abort_on<EBT_HAPPENED_STIMULUS>>("DiesOfNoise"),
                                behaviour<abort_on<EBT_HAPPENED_NEW_TASK>>("DiesOfWork"),
                                behaviour<abort_in_company>("Loner"),
                                behaviour<quit>("Quitter"),
                                behaviour<overrun>("Overrunner"),
                                behaviour<underrun>("Underrunner"),
                                behaviour<confuse_index_with_slot>("Squatter"),
                                behaviour<peek>("Peeker"),
                                behaviour<tell_time>("Clock"),
                                behaviour<roll>("Dice"),
                                behaviour<hoard>("Hoarder"),
                                behaviour<give_up>("Coward")};

const ebt_library* describe() {
    if (std::getenv("VANDAL_DIES_AT_LOAD") != nullptr) {
        std::abort();
    }
    static std::array<const ebt_behaviour*, behaviours.size()> offered;
    for (size_t index = 0; index < offered.size(); ++index) {
        offered[index] = &behaviours[index];
    }
    // Sleeper stands alone, so that its time limit can be short without hurrying the rest.
    const bool hangs = std::getenv("VANDAL_HANGS") != nullptr;
    static const ebt_library library{.size = sizeof(ebt_library),
                                     .id = "vandal",
                                     .version = "1.0",
                                     .behaviours = &offered[hangs ? 0 : 1],
                                     .behaviour_count = hangs ? 1 : uint32_t{offered.size() - 1}};
    return &library;
}

} // namespace

EBT_PLUGIN(describe);
