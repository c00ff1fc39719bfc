// NPCs that come and go, each with parameters of its own.
#include "crowd/heap.hpp"
#include "support/stage.hpp"

#include <ebertan/plugin.hpp>

#include <deque>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Kind {
    const char* behaviour;
    const char* parameter = nullptr; // a number, which may be from 0 to 1
    const char* selector = nullptr;
};

class Gate : public Stage {
public:
    ebt_npc admit(const Kind& kind, const std::string& more = "") {
        ++admitted_;
        const std::string own = std::string(kind.parameter == nullptr ? "" : kind.parameter) + '=' +
                                std::to_string(admitted_ / 1e6);
        std::vector<const char*> parameters;
        if (kind.parameter != nullptr) {
            parameters.push_back(own.c_str());
        }
        if (!more.empty()) {
            parameters.push_back(more.c_str());
        }
        const ebt_behaviour_options options{.size = sizeof(options),
                                            .name = kind.behaviour,
                                            .selector = kind.selector,
                                            .parameters = parameters.data(),
                                            .parameter_count = static_cast<uint32_t>(parameters.size())};
        return world.add({.size = sizeof(ebt_npc_options),
                          .cell = free_cell(),
                          .character = "Adept",
                          .actions = "Spells",
                          .behaviour = &options});
    }

    // The most that the heap held meanwhile.
    int64_t churn(const Kind& kind, uint32_t spawns) {
        heap.peak_bytes = 0;
        for (uint32_t spawn = 1; spawn <= spawns; ++spawn) {
            alive_.push_back(admit(kind));
            if (alive_.size() > most_alive) {
                world.remove(alive_.front());
                alive_.pop_front();
            }
            if (spawn % most_alive == 0) {
                world.tick();
            }
        }
        return heap.peak_bytes;
    }

private:
    static constexpr uint32_t most_alive = 10;

    // None lives long enough to walk to another's.
    [[nodiscard]] Cell free_cell() const {
        const auto place = static_cast<int32_t>(admitted_ % 64);
        return {place % 8 * 8, place / 8 * 8};
    }

    uint32_t admitted_ = 0;
    std::deque<ebt_npc> alive_;
};

struct Lodger {
    static constexpr auto name = "Lodger";
    static constexpr std::array states{"Stay"};
    enum class State { Stay };
    static constexpr std::array parameters{number_parameter("rent", "0", 0, 1, nullptr)};

    struct Settings {
        Settings(Setup /*setup*/, Parameters given, Lodger& /*lodger*/) : rent(given.number("rent")) {
            ++count;
        }
        ~Settings() { --count; }
        Settings(const Settings&) = delete;
        Settings& operator=(const Settings&) = delete;

        float rent;
        static inline int count = 0;
    };

    static State think(Npc npc, State state, const Settings& settings) {
        npc.say(settings.rent > 0 ? "paid" : "free");
        return state;
    }
};

} // namespace

TEST_CASE_FIXTURE(Gate, "the helper frees settings that no NPC has, and the rest with the world") {
    static const ebt_library library = library_of<Lodger>("lodger", "1");
    world.register_library(&library);
    load("");
    churn({"Lodger", "rent"}, 3000);
    CHECK(Lodger::Settings::count >= 10);
    CHECK(Lodger::Settings::count < 300);
    run(1);
    CHECK(events(EBT_EVENT_SAY).back().text == "paid");
    world = World();
    CHECK(Lodger::Settings::count == 0);
}

TEST_CASE("no shipped behaviour or selector keeps anything of an NPC that has left") {
    constexpr uint32_t spawns = 3000;
    for (const Kind& kind :
         {Kind{"GuardFSM", "pause"}, Kind{"BeastFSM", "pause"}, Kind{"VillagerFSM", "pause"},
          Kind{"Surefoot", "caution"}, Kind{"BasicFSM"}, Kind{"BasicFSM", nullptr, "Planner"}}) {
        CAPTURE(std::string(kind.behaviour));
        Gate gate;
        gate.load("");
        const int64_t early = gate.churn(kind, spawns);
        const int64_t late = gate.churn(kind, spawns);
        CHECK(late - early < spawns); // not a byte for each
    }
}

TEST_CASE_FIXTURE(Gate, "villagers share a dialogue, but never one that was refused") {
    const Kind villager{"VillagerFSM", "pause"};
    const auto file = folder.write("dialogues/Own.xml", R"(<Dialogue extends="Villager" mood="grim"/>)");
    load("");
    CHECK_THROWS_AS(admit(villager, "dialogue=Own"), Error);
    CHECK_THROWS_AS(admit(villager, "dialogue=Own"), Error);

    folder.write("dialogues/Own.xml", R"(<Dialogue extends="Villager"/>)");
    admit(villager, "dialogue=Own");
    std::filesystem::remove(file);
    CHECK_NOTHROW(admit(villager, "dialogue=Own"));
}
