// A save that one edition of a behaviour wrote, loaded by another.
#include "support/stage.hpp"

#include <ebertan/plugin.hpp>

#include <cstring>
#include <map>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// It earns a coin with each think, and says how many it has.
template <class Purse, uint32_t version = 0>
struct Earner {
    static constexpr auto name = "Earner";
    static constexpr std::array states{"Earn"};
    enum class State { Earn };

    using Memory = Purse;
    static constexpr uint32_t memory_version = version;

    static void start(Npc /*npc*/, Memory& memory) { memory.gold = 100; }

    static State think(Npc npc, State state, Memory& memory) {
        memory.gold += 1;
        npc.say(std::to_string(static_cast<int64_t>(memory.gold)).c_str());
        return state;
    }
};

struct Unlisted {
    uint32_t gold;
    float fear;
};

struct UnlistedTurned {
    float fear;
    uint32_t gold;
};

struct Listed {
    uint32_t gold;
    float fear = 0.5F;
    EBERTAN_FIELDS(gold, fear);
};

struct Grown {
    Cell home{4, 16};
    float fear;
    double gold;
    EBERTAN_FIELDS(home, fear, gold);
};

struct Twins {
    uint32_t gold;
    uint32_t debt = 7;
    EBERTAN_FIELDS(gold, debt);
};

struct TwinsTurned {
    uint32_t debt;
    uint32_t gold;
    EBERTAN_FIELDS(gold, debt);
};

struct Fearless {
    uint32_t gold;
    bool fear;
    EBERTAN_FIELDS(gold, fear);
};

struct EarnerInCents : Earner<Listed, 1> {
    static bool migrate(uint32_t /*old_version*/, const void* old, uint32_t /*old_size*/, Listed& memory) {
        std::memcpy(&memory, old, sizeof(memory));
        memory.gold *= 100;
        return true;
    }
};

template <class Behaviour>
struct Edition : Stage {
    Edition() {
        static const ebt_library library = library_of<Behaviour>("earner", "1");
        world.register_library(&library);
        load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>Earner</FSM>"));
    }

    template <class Earlier>
    std::string said_after_a_save_of() {
        Edition<Earlier> earlier;
        earlier.run(3);
        const std::string save = earlier.world.save();
        world.load((folder.path() / "scenario.xml").string(),
                   {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
        run(1);
        return events(EBT_EVENT_SAY).back().text;
    }

    std::map<std::string, std::string> fields() {
        const ebt_npc_details details = world.inspect(world.find("Ann"));
        std::map<std::string, std::string> shown;
        for (uint32_t index = 0; index < details.field_count; ++index) {
            const auto& field = *EBT_AT(const ebt_field_value, details.fields, details.field_stride, index);
            shown[field.name] = field.text;
        }
        return shown;
    }
};

using Shown = std::map<std::string, std::string>;

} // namespace

TEST_CASE_FIXTURE(Edition<Earner<UnlistedTurned>>, "members that change places start afresh, with a warning") {
    CHECK(said_after_a_save_of<Earner<Unlisted>>() == "101");
    REQUIRE(log.size() == 1);
    CHECK(contains(log[0], "Earner has another memory layout"));
    CHECK(fields().empty());
}

TEST_CASE_FIXTURE(Edition<Earner<Listed>>, "a plugin that begins to list its fields keeps its memory") {
    CHECK(said_after_a_save_of<Earner<Unlisted>>() == "104");
    CHECK(log.empty());
}

TEST_CASE_FIXTURE(Edition<Earner<Grown>>,
                  "listed fields are carried over by name, and a new one starts afresh") {
    CHECK(said_after_a_save_of<Earner<Listed>>() == "104");
    CHECK(fields() == Shown{{"home", "4 16"}, {"fear", "0.5"}, {"gold", "104"}});
    CHECK(log.empty());
}

TEST_CASE_FIXTURE(Edition<Earner<TwinsTurned>>, "two listed fields of one type can change places") {
    CHECK(said_after_a_save_of<Earner<Twins>>() == "104");
    CHECK(fields() == Shown{{"gold", "104"}, {"debt", "7"}});
    CHECK(log.empty());
}

TEST_CASE_FIXTURE(Edition<Earner<Fearless>>, "a value that does not fit its new type is named in a warning") {
    CHECK(said_after_a_save_of<Earner<Listed>>() == "104");
    CHECK(fields().at("fear") == "false");
    REQUIRE(log.size() == 1);
    CHECK(contains(log[0], "fear"));
}

TEST_CASE_FIXTURE(Edition<EarnerInCents>, "with a raised version, migrate goes before the list of fields") {
    CHECK(said_after_a_save_of<Earner<Listed>>() == "10301");
    CHECK(log.empty());
}
