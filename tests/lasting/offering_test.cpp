// Lasting actions of a game's own, and what the host checks of them.
#include "lasting/performance.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Count {
    Outcome run(Npc npc, double most) {
        npc.say(std::to_string(++count).c_str());
        npc.go_to({count, 9});
        if (most < 0) {
            throw std::invalid_argument("it cannot count down");
        }
        return count < most ? Outcome::Running : Outcome::Success;
    }
    static void halt(Npc npc) { npc.say("halted"); }

    int32_t count = 10;
};

struct Mark {
    Outcome start(Npc /*npc*/, Cell place) {
        marked = place;
        return Outcome::Running;
    }
    [[nodiscard]] Outcome run(Npc /*npc*/) const { return marked.x == 3 ? Outcome::Success : Outcome::Failure; }

    Cell marked;
};

struct LaterMark : Mark {
    static constexpr uint32_t memory_version = 1;
};

struct Peek {
    static Outcome run(Npc /*npc*/) { return Outcome::Success; }
};

bool own_wait(Npc /*npc*/) {
    return true;
}

// It gives the first of its words of memory as its outcome.
const ebt_function echo{.size = sizeof(ebt_function),
                        .kind = EBT_FUNCTION_LASTING,
                        .name = "Echo",
                        .call =
                            [](void* /*instance*/, ebt_call* call) {
                                call->performance->outcome =
                                    static_cast<uint32_t>(*static_cast<uint64_t*>(call->performance->memory));
                                return ebt_status{EBT_OK};
                            },
                        .memory_size = 2 * sizeof(uint64_t)};

const ebt_library* games_actions() {
    static const std::array functions{lasting<Count>("Count", "", "most"), lasting<Mark>("Mark", "", "place"),
                                      lasting<Peek, EBT_FUNCTION_TICKING_THREAD>("Peek", ""),
                                      query<own_wait>("Wait", ""), &echo};
    static const ebt_library library = with_functions(library_of<>("game", "1"), functions);
    return &library;
}

struct OfferingStage : PerformanceStage {
    OfferingStage() {
        world.register_library(games_actions());
        load(puppet_xml("Ada", {5, 5}));
    }
};

// Counts again and again, and says what the action has left in its memory.
struct Counter {
    static constexpr auto name = "Counter";
    static constexpr std::array states{"Counting"};
    enum class State : uint8_t { Counting };

    struct Memory {
        uint64_t kept;
        uint32_t step;
    };

    explicit Counter(Setup setup) : count(setup.function("Count")) {}

    State think(Npc npc, State state, Memory& memory) const {
        ebt_performance performance{sizeof(performance), memory.step, &memory.kept};
        const ebt_value most = number_value(17);
        detail::insist(
            npc.host()->perform(npc.host(), &npc.senses(), &npc.intent(), count, &most, 1, &performance));
        memory.step = performance.outcome == EBT_OUTCOME_RUNNING ? EBT_LASTING_RUN : EBT_LASTING_START;
        npc.say((std::to_string(memory.kept) + " " + std::to_string(performance.outcome)).c_str());
        return state;
    }

    ebt_function_id count;
};

std::string refusal_of_offer(const ebt_function& function) {
    const std::array functions{&function};
    const ebt_library library = with_functions(library_of<>("bad", "1"), functions);
    try {
        World().register_library(&library);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

} // namespace

TEST_CASE_FIXTURE(OfferingStage, "a struct is made anew at each start, and lasts from step to step") {
    CHECK(play("Count", {number_value(13)}) == Outcome::Success);
    think_once([&](Npc npc) { current.take(npc, EBT_LASTING_START); });
    halt();
    std::string said;
    for (const Happening& event : events(EBT_EVENT_SAY)) {
        said += event.text + ' ';
    }
    CHECK(said == "11 12 13 11 halted ");
    CHECK(current.failure == "");
}

TEST_CASE_FIXTURE(OfferingStage, "a start may give the first outcome, and a point stands for a place") {
    const Point point{3.5F, 0, 1.5F};
    CHECK(play("Mark", {point_value(&point)}) == Outcome::Success);
    CHECK(current.steps == 2);
}

TEST_CASE("the version of a lasting action's memory follows its layout") {
    const ebt_function* const* functions = games_actions()->functions;
    CHECK(functions[0]->memory_size == sizeof(Count));
    CHECK(functions[2]->memory_size == 0);
    CHECK(functions[0]->memory_version != functions[1]->memory_version);
    CHECK(lasting<LaterMark>("Mark", "", "place")->memory_version != functions[1]->memory_version);
}

TEST_CASE_FIXTURE(OfferingStage, "a start zeroes just the action's memory, and a bad outcome is a failure") {
    begin("Echo");
    CHECK(finish(1) == Outcome::Running);
    CHECK(current.memory == std::array<uint64_t, 4>{0, 0, 3, 4});
    current.memory[0] = 7;
    CHECK(finish(1) == Outcome::Failure);
    CHECK(current.failure == "Echo: its outcome is 7, not running, success or failure");
}

TEST_CASE_FIXTURE(OfferingStage, "a step that makes no sense fails, with its reason") {
    const auto failure_of = [&](const char* name, std::vector<ebt_value> arguments) {
        return play(name, std::move(arguments)) == Outcome::Failure ? current.failure : "";
    };
    CHECK(failure_of("Count", {}) == "Count takes 1 argument, not 0");
    CHECK(failure_of("Count", {name_value("x")}) ==
          R"(Count: the argument "most" must be a number, not a name)");
    CHECK(failure_of("Count", {number_value(-1)}) == "Count: it cannot count down");
    CHECK(failure_of("Nothing", {}) == "there is no function with this id");
    CHECK(failure_of("ff_Stand", {}) == "ff_Stand is not a lasting action, so it must be called");
    CHECK(contains(failure_of("Peek", {}), "Peek runs only on the ticking thread"));

    std::vector<std::string> refusals;
    think_once([&](Npc npc) {
        const ebt_host* host = npc.host();
        const ebt_function_id id = host->function_id(host, "Echo");
        for (ebt_performance performance : {ebt_performance{}, ebt_performance{sizeof(ebt_performance)},
                                            ebt_performance{sizeof(ebt_performance), 3}}) {
            refusals.emplace_back(
                host->perform(host, &npc.senses(), &npc.intent(), id, nullptr, 0, &performance));
        }
        refusals.emplace_back(host->call(host, &npc.senses(), &npc.intent(), id, nullptr, 0, nullptr));
    });
    REQUIRE(refusals.size() == 4);
    CHECK(refusals[0] == "the performance is null, or its size is not set");
    CHECK(contains(refusals[1], "Echo: its memory is null"));
    CHECK(refusals[2] == "Echo: there is no step 3");
    CHECK(
        contains(refusals[3], "Echo is a lasting action, so it cannot be called: use it as a node of a tree"));
}

TEST_CASE("an unsound lasting action is refused") {
    ebt_function function = echo;
    function.memory_size = 1024;
    CHECK(refusal_of_offer(function) == "");
    function.memory_size = 1025;
    CHECK(contains(refusal_of_offer(function), "asks for 1025 bytes of memory; the most is 1024"));
    function = echo;
    function.result_type = EBT_TYPE_NUMBER;
    CHECK(contains(refusal_of_offer(function), "is a lasting action, and so cannot have a result"));
    function.kind = 3;
    CHECK(contains(refusal_of_offer(function), R"("Echo" has the kind 3)"));
}

TEST_CASE_FIXTURE(OfferingStage, "a game's function takes the name of a shipped lasting action, in silence") {
    double answer = 0;
    think_once([&](Npc npc) { answer = npc.call(npc.host()->function_id(npc.host(), "Wait")).as.number; });
    CHECK(answer == 1);
    CHECK(log.empty());
}

TEST_CASE("a shipped lasting action gives way even to a library that comes after its own") {
    ebt_function shipped = echo;
    shipped.name = "Count";
    const std::array functions{&std::as_const(shipped)};
    const ebt_library linked_in = with_functions(library_of<>("functions", "1"), functions);
    PerformanceStage stage;
    stage.world.register_library(&linked_in);
    stage.world.register_library(games_actions());
    stage.load(puppet_xml("Ada", {5, 5}));
    CHECK(stage.play("Count", {number_value(12)}) == Outcome::Success);
    CHECK(stage.log.empty());
}

TEST_CASE("a recording holds each step of a game's lasting action, and replays without it") {
    const ebt_library behaviours = library_of<Counter>("counters", "1");
    Stage stage;
    stage.world.register_library(&behaviours);
    stage.world.register_library(games_actions());
    stage.load(npc_xml("Ada", {5, 5}, "Adept", "<FSM>Counter</FSM>"));
    stage.run(3);
    const std::string path = (stage.folder.path() / "run.recording").string();
    stage.world.record(path.c_str());
    stage.run(40);
    stage.world.record(nullptr);

    Stage player;
    SUBCASE("with the behaviour that performs it") {
        player.world.register_library(&behaviours);
    }
    SUBCASE("with nothing of the game") {}
    player.world.load({.size = sizeof(ebt_load_options), .recording_file = path.c_str()});
    player.run(40);
    CHECK(player.world.hash() == stage.world.hash());
    REQUIRE(player.events(EBT_EVENT_SAY).size() == 80);
    CHECK(player.events(EBT_EVENT_SAY).back().text == stage.events(EBT_EVENT_SAY).back().text);
}
