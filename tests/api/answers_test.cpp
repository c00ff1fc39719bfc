// A pointer agrees with its count, and a message comes whole.
#include "support/puppet.hpp"

#include <ebertan/plugin.hpp>

#include <algorithm>
#include <thread>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

void check_refused(ebt_status status, const std::string& cause) {
    CHECK(status == EBT_BAD_ARGUMENT);
    CHECK_MESSAGE(contains(ebt_error_message(), cause), std::string(ebt_error_message()));
}

bool complain(Npc /*npc*/, const char* cause) {
    throw std::runtime_error(cause);
}

std::string repeated(const std::string& text, size_t times) {
    std::string whole;
    for (; times > 0; --times) {
        whole += text;
    }
    return whole;
}

} // namespace

TEST_CASE_FIXTURE(Stage, "a null pointer with a size or a count is a bad argument") {
    load(npc_xml("Ann", {1, 1}, "Adept"));
    run(3);
    const std::string scenario = world.info().scenario;
    const auto load_with = [&](ebt_load_options options) {
        options.size = sizeof(options);
        return ebt_world_load(world.get(), scenario.c_str(), &options);
    };
    check_refused(load_with({.save_size = 9}), "save is null, but its size or count is 9");
    check_refused(load_with({.swap_count = 1}), "swaps is null");
    const std::array<ebt_swap, 2> swaps{{{sizeof(ebt_swap), "A", "B"}, {sizeof(ebt_swap), "C", "D"}}};
    check_refused(load_with({.swap_count = 2, .swaps = swaps.data()}), "swap_stride is not set");
    CHECK(world.info().tick == 3);

    world.supply("kept.txt", "kept");
    check_refused(ebt_world_supply(world.get(), "kept.txt", nullptr, 4), "bytes is null");
    CHECK(world.read_text("kept.txt") == "kept");

    uint32_t number = 0;
    check_refused(ebt_world_npcs(world.get(), nullptr, sizeof(ebt_npc_info), 1, &number), "npcs is null");
    check_refused(ebt_suggest("a", nullptr, UINT32_MAX, &number), "candidates is null");
    const ebt_behaviour_options behaviour{.size = sizeof(behaviour), .name = "GuardFSM", .parameter_count = 1};
    check_refused(ebt_npc_set_behaviour(world.get(), world.find("Ann"), &behaviour), "parameters is null");
    const ebt_world_options options{.size = sizeof(options), .plugin_folder_count = 1};
    ebt_world* other = nullptr;
    check_refused(ebt_world_create(&options, &other), "plugin_folders is null");
}

TEST_CASE_FIXTURE(PuppetStage, "a plugin's null pointer with a count is refused") {
    static const ebt_function hollow{.size = sizeof(hollow),
                                     .result_type = EBT_TYPE_NAME | EBT_TYPE_LIST,
                                     .name = "Hollow",
                                     .call = [](void* /*instance*/, ebt_call* call) -> ebt_status {
                                         call->result.count = 2;
                                         return EBT_OK;
                                     }};
    static const std::array functions{&hollow};
    static constexpr std::array states{"Only"};
    static ebt_behaviour careless{
        .size = sizeof(careless), .state_count = 1, .name = "Careless", .states = states.data()};
    careless.think = [](void* /*instance*/, const ebt_batch* /*batch*/) -> ebt_status { return EBT_OK; };
    careless.save = [](void* /*instance*/, ebt_memento* memento) -> ebt_status {
        memento->write(memento, nullptr, 4);
        return EBT_OK;
    };
    careless.restore = [](void* /*instance*/, ebt_memento* /*memento*/) -> ebt_status { return EBT_OK; };
    static const std::array<const ebt_behaviour*, 1> behaviours{&careless};
    static const ebt_library library = with_functions(
        {.size = sizeof(ebt_library), .id = "game", .behaviours = behaviours.data(), .behaviour_count = 1},
        functions);
    world.register_library(&library);
    load(puppet_xml("Ann", {1, 1}) + npc_xml("Bob", {2, 2}, "Adept", "<FSM>Careless</FSM>"));

    std::string refusal;
    on["Ann"] = [&](Npc npc) {
        const ebt_host* host = npc.host();
        const std::array<const char*, 2> candidates{"near", nullptr};
        CHECK(host->suggest(host, "neat", candidates.data(), 2) == nullptr);
        refusal = host->call(host, &npc.senses(), &npc.intent(), host->function_id(host, "Hollow"), nullptr, 0,
                             nullptr);
    };
    run(1);
    CHECK(refusal == "Hollow: its result counts 2 items but gives none");
    CHECK_THROWS_WITH((void)world.save(), doctest::Contains("save wrote a null pointer"));
}

TEST_CASE_FIXTURE(PuppetStage, "what a function throws is cut only after a line, a word or a character") {
    static const std::array functions{query<complain>("Complain", "", "cause")};
    static const ebt_library library = with_functions({.size = sizeof(ebt_library), .id = "game"}, functions);
    world.register_library(&library);
    load(puppet_xml("Ann", {1, 1}));
    for (const std::string piece : {"a whole line\n", "wording ", "\u732B"}) {
        const std::string cause = repeated(piece, 1000);
        std::string refusal;
        on["Ann"] = [&](Npc npc) {
            const ebt_host* host = npc.host();
            const ebt_value argument{.type = EBT_TYPE_NAME, .as = {.name = cause.c_str()}};
            refusal = host->call(host, &npc.senses(), &npc.intent(), host->function_id(host, "Complain"),
                                 &argument, 1, nullptr);
        };
        run(1);
        CHECK(refusal == "Complain: " + repeated(piece, 2044 / piece.size()) + "...");
    }
}

TEST_CASE_FIXTURE(Stage, "a long list of errors comes whole, and each thread has its own") {
    const std::string attribute(400, 'w');
    std::string objects;
    for (int line = 1; line <= 95; ++line) {
        objects += "<Object name='O" + std::to_string(line) + "' x='1' z='1' " + attribute + "='1'/>\n";
    }
    const std::string errors = refusal(objects);
    CHECK(std::ranges::count(errors, '\n') == 94);
    const size_t cause = errors.find("unknown attribute");
    CHECK(errors.ends_with(":95: " + errors.substr(cause, errors.find('\n') - cause)));

    const char* kept = ebt_error_message();
    std::thread([&] { Stage().refusal("\n" + objects); }).join();
    CHECK(std::string(kept) == errors);
    CHECK(ebt_world_tick(nullptr) == EBT_BAD_ARGUMENT);
    CHECK(std::string(ebt_error_message()) == "ebt_world_tick: world is null");
}
