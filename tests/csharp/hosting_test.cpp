#include "csharp/csharp_stage.hpp"

#include <array>
#include <cstdlib>
#include <thread>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// A thread for each job, so .NET meets threads that it has never seen, and sees them end.
void on_new_threads(void* /*data*/, uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
    std::vector<std::jthread> threads;
    threads.reserve(count);
    for (uint32_t index = 0; index < count; ++index) {
        threads.emplace_back(job, job_data, index);
    }
}

// Two lanes of wanderers, who make garbage enough for collections while others think.
uint64_t hash_of_crowd(const ebt_world_options& options) {
    CsharpStage stage(behaviour_that(R"(
        litter = new int[200];
        litter[0] = (int)(npc.Random(0) * 64);
        if (thinks % 8 == 1) npc.GoTo(new(litter[0], npc.Seen().Length));)",
                                     "int[] litter = [];"),
                      options);
    stage.load(R"(<Spawn count="1100"><Name>One</Name><Character>Adept</Character>
                  <Script>test.cs</Script></Spawn>)");
    stage.run(30);
    return stage.events(EBT_EVENT_FAULT).empty() ? stage.world.hash() : 0;
}

} // namespace

TEST_CASE("the managed structs and constants are those of plugin.h") {
    CsharpStage stage("");
    stage.folder.write("scripts/test.cs", read_file(TEST_SCRIPTS "/layout.cs"));
    stage.play(1);
    REQUIRE(stage.lines(EBT_EVENT_FAULT) == "");
    REQUIRE(stage.events(EBT_EVENT_LOG).size() > 500);
    const auto claims = stage.folder.write("claims.c", "#include \"" PLUGIN_HEADER "\"\n" + stage.account());
    CHECK(std::system(("'" C_COMPILER "' -std=c11 -fsyntax-only '" + claims.string() + "'").c_str()) == 0);
}

TEST_CASE("worlds on several threads at once, with threads of their own, give the hash of one thread") {
    auto threaded = defaults<ebt_world_options>();
    threaded.parallel_for = on_new_threads;
    std::array<uint64_t, 3> hashes{};
    {
        std::vector<std::jthread> worlds;
        worlds.reserve(hashes.size());
        for (uint64_t& hash : hashes) {
            worlds.emplace_back([&] { hash = hash_of_crowd(threaded); });
        }
    }
    const uint64_t alone = hash_of_crowd(defaults<ebt_world_options>());
    CHECK(alone != 0);
    CHECK(hashes == std::array{alone, alone, alone});
}

TEST_CASE("a script's assembly is collected after its world, and .NET outlives the plugin") {
    for (int round = 0; round < 3; ++round) {
        CsharpStage stage(
            behaviour_that("npc.Log(npc.Ask<string>(\"ff_Random\"));", "[Parameter] int number;"));
        stage.play(1);
        CHECK(stage.events(EBT_EVENT_FAULT).size() == 1);
    }
    if (std::filesystem::exists("/proc/self/maps")) {
        const std::string maps = read_file("/proc/self/maps");
        CHECK_FALSE(contains(maps, "/csharp.so"));
        CHECK(contains(maps, "/libcoreclr.so"));
    }

    CsharpStage census(behaviour_that(R"(
        for (int round = 0; round < 8; ++round) { GC.Collect(); GC.WaitForPendingFinalizers(); }
        npc.Log($"{AppDomain.CurrentDomain.GetAssemblies().Count(assembly => assembly.IsCollectible)}");)"));
    census.play(1);
    CHECK(census.account() == "1\n");
}

// A script stands in for the game, by setting the culture of every thread.
TEST_CASE("a script has the invariant culture though the game's is another") {
    const auto set_default_culture = [](const std::string& culture) {
        CsharpStage game("using System.Globalization; " +
                         behaviour_that("CultureInfo.DefaultThreadCurrentCulture = " + culture + ";"));
        game.play(1);
        REQUIRE(game.account() == "");
    };
    set_default_culture(R"(new("") { NumberFormat = new() { NumberDecimalSeparator = "," } })");

    auto threaded = defaults<ebt_world_options>();
    threaded.parallel_for = on_new_threads;
    CsharpStage stage(behaviour_that(R"(
        string own = "", games = "";
        System.Threading.Thread heir = new(() => own = $"{4.5}"), stranger = new(() => games = $"{5.5}");
        heir.Start(); heir.Join(); stranger.UnsafeStart(); stranger.Join();
        npc.Log($"{Loaded} {made} {3.5} {own} {games}");)",
                                     R"(static readonly string Loaded = $"{1.5}"; string made = $"{2.5}";)"),
                      threaded);
    stage.play(1);
    CHECK(stage.account() == "1.5 2.5 3.5 4.5 5,5\n");
    set_default_culture("null");
}

TEST_CASE("a game that forbids native mods runs only the scripts of the installed config") {
    auto options = defaults<ebt_world_options>();
    options.no_native_mods = 1;
    CsharpStage stage(behaviour_that(""), options);
    check_contains(stage.refusal(CsharpStage::actor("Ada", {4, 5})),
                   R"("test.cs" would run as trusted code, and native mods are not allowed)");
    CHECK(stage.refusal(npc_xml("Ada", {4, 5}, "Adept", "<Script>patrol.cs</Script>")) == "");
}
