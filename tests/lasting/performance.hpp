// Lasting actions, taken step by step by a puppet.
#pragma once

#include "support/puppet.hpp"

#include <ebertan/plugin.hpp>

namespace ebertan::test {

struct Performance {
    // Starts it, or runs it. It does nothing once it has ended.
    void go_on(Npc npc) {
        if (outcome == Outcome::Running) {
            take(npc, steps == 0 ? EBT_LASTING_START : EBT_LASTING_RUN);
        }
    }

    void take(Npc npc, uint32_t step) {
        const ebt_host* host = npc.host();
        ebt_performance performance{sizeof(performance), step, memory.data()};
        const char* refusal =
            host->perform(host, &npc.senses(), &npc.intent(), host->function_id(host, name), arguments.data(),
                          static_cast<uint32_t>(arguments.size()), &performance);
        failure = refusal == nullptr ? "" : refusal;
        outcome = static_cast<Outcome>(performance.outcome);
        ++steps;
    }

    const char* name = "";
    std::vector<ebt_value> arguments = {};
    std::array<uint64_t, 4> memory = {1, 2, 3, 4};
    Outcome outcome = Outcome::Running;
    std::string failure = {};
    uint32_t steps = 0;
};

// Its puppet is named Ada.
struct PerformanceStage : PuppetStage {
    void begin(const char* name, std::vector<ebt_value> arguments = {}) {
        current = {name, std::move(arguments)};
        on["Ada"] = [this](Npc npc) { current.go_on(npc); };
    }

    Outcome finish(uint32_t most_ticks = 2000) {
        run_until([this] { return current.outcome != Outcome::Running; }, most_ticks);
        return current.outcome;
    }

    Outcome play(const char* name, std::vector<ebt_value> arguments = {}) {
        begin(name, std::move(arguments));
        return finish();
    }

    void think_once(std::function<void(Npc)> thought) {
        const auto usual = std::exchange(on["Ada"], std::move(thought));
        run(1);
        on["Ada"] = usual ? usual : [](Npc) {};
    }

    // After what `first` does, in the same think.
    void halt(const std::function<void(Npc)>& first = [](Npc) {}) {
        think_once([&](Npc npc) {
            first(npc);
            current.take(npc, EBT_LASTING_HALT);
        });
        on.erase("Ada");
    }

    [[nodiscard]] ebt_intent intent() { return *world.inspect(world.find("Ada")).intent; }

    Performance current;
};

} // namespace ebertan::test
