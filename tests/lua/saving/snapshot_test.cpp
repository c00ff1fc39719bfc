#include "lua/saving/hoarders.hpp"
#include "lua/saving/saving_stage.hpp"
#include "support/rollback.hpp"

#include <deque>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr const char* declaring = "parameters = { leash = { default = 9 } }\n";

// Returns the account of the last straight run.
std::string check_script(const std::string& source, const std::string& file = "test.lua",
                         const std::string& parameter = "") {
    CAPTURE(source);
    uint32_t seed = 0;
    std::string account;
    for (const std::string engine : engines) {
        CAPTURE(engine);
        ScriptStage stage(engine, source);
        stage.folder.write("scripts/herd.lua", herd_module);
        write_state_files(stage);
        stage.folder.write("scripts/frail/Only.lua", source);
        const std::string npcs = crowd(stage.script("", file) + R"(<Respawn seconds="0.1"/>)", 4);
        const Part part{std::string(engine).append(":").append(file), parameter};
        for (int run = 0; run < 2; ++run) {
            account = check_rollbacks(stage, npcs, part, ++seed);
        }
    }
    CHECK_FALSE(account.empty());
    return account;
}

} // namespace

TEST_CASE("all kinds of variable go on from a snapshot as if there had been none") {
    for (const char* source : {direct_hoarder, tables_hoarder, machine_in_a_table}) {
        CHECK_FALSE(contains(check_script(source), ".lua:"));
    }
    CHECK_FALSE(contains(check_script("", "shifts", "checkEvery"), ".lua:"));
}

TEST_CASE("a pure script goes on from a snapshot, with its own parameters") {
    check_script(declaring + std::string(R"(
        Low = { Execute = function() total = total + senses.parameters.leash current = High end }
        High = { Execute = function() mark = not mark or nil current = Low end }
        current, total = Low, 0
        function Update() current.Execute() Log(total, mark, intent.state) end)"),
                 "test.lua", "leash");
}

TEST_CASE("an NPC comes back from a fault, and from one as it is brought back") {
    const std::string at_times = " if math.random() > 0.6 then error('at the start') end ";
    const std::string counting =
        " if math.random() < 0.03 then error('in a think') end turns = turns + 1 Log(turns) ";
    const std::string classic = "local turns = 0" + at_times;
    const Texts accounts{
        check_script("function start(me)" + at_times + "me.turns = 0 end " +
                     thinking("local turns = me.turns" + counting + "me.turns = turns")),
        check_script(classic + "function Update()" + counting + "end"),
        check_script(classic + "function ChangeState()" + counting + "end", "frail", "checkEvery")};
    for (const std::string& account : accounts) {
        CHECK(contains(account, "at the start"));
        CHECK(contains(account, ": 3\n"));
    }
}

TEST_CASE("an NPC gets back a function that its top level has not made at its respawn") {
    CHECK(contains(check_script(R"(
        local luck, total, random = math.random(1, 1000), 0, math.random
        local function add(amount) total = total + amount end
        if math.random() < 0.5 then
          local boons = 0
          bag = { open = function() boons = boons + 1 add(math.random(boons) + GetStatus().hp) return "boon" end }
        end
        function Update()
          for _ = 1, 100 do add(luck) end
          Log(bag and bag.open(), total, random(9), npc.name)
        end)"),
                   "boon"));
}

TEST_CASE("a snapshot tells a fraction's type from a whole number's, and -0 from 0") {
    for (const char* source :
         {"function start(me) me.zero, me.one = -(0.5 - 0.5), 0.5 * 2 end "
          "function think(me) log(1 / me.zero, me.one * 9007199254740992 * 1024 > 0) end",
          "zero, one = 0, 1 function Update() Log(1 / zero, one * 9007199254740992 * 1024 > 0) "
          "zero, one = -(0.5 - 0.5), 0.5 * 2 end"}) {
        CHECK(contains(check_script(source), "-inf true"));
    }
}

TEST_CASE("a snapshot serves lanes that open after it, and lanes that have emptied") {
    for (const std::string engine : engines) {
        CAPTURE(engine);
        ScriptStage stage(engine, declaring + thinking("me.sum = (me.sum or 0) + senses.parameters.leash"));
        stage.load(dummy("Bo", {63, 63}));
        const Snapshot empty = stage.world.snapshot();
        const auto fill = [&] {
            for (int32_t place = 0; place < 1100; ++place) {
                REQUIRE(Part{engine + ":test.lua", "leash"}.add(stage.world, {place % 64, place / 64},
                                                                place % 7) != 0);
            }
            stage.run(2);
            return stage.world.save();
        };
        const std::string filled = fill();
        const Snapshot full = stage.world.snapshot();
        stage.run(3);
        const std::string later = stage.world.save();

        stage.world.restore(empty);
        CHECK((fill() == filled));
        stage.world.restore(empty);
        stage.world.restore(full);
        stage.run(3);
        CHECK((stage.world.save() == later));
    }
}

TEST_CASE("an NPC's parameters are its own, and are freed when it leaves") {
    const std::string source = R"(parameters = { leash = {} }
        function start(me) me.leash = senses.parameters.leash log(me.leash) end
        function think(me) assert(me.leash == senses.parameters.leash) end)";
    for (const std::string engine : engines) {
        CAPTURE(engine);
        ScriptStage stage(engine, source);
        stage.load("");
        std::deque<ebt_npc> alive;
        uint32_t spawned = 0;
        const auto most_bytes_over = [&](uint32_t spawns) {
            uint64_t most = 0;
            for (const uint32_t last = spawned + spawns; spawned < last; ++spawned) {
                const ebt_cell cell{static_cast<int32_t>(spawned % 64), 0};
                alive.push_back(Part{engine + ":test.lua", "leash"}.add(stage.world, cell, spawned));
                if (alive.size() > 10) {
                    stage.world.remove(alive.front());
                    alive.pop_front();
                }
                stage.run(1);
                most = std::max(most, stage.world.costs().at(0).bytes);
            }
            return most;
        };
        const uint64_t early = most_bytes_over(3000);
        CHECK(most_bytes_over(9000) < early + early / 4);
        Texts expected;
        for (uint32_t value = 0; value < spawned; ++value) {
            expected.push_back(std::to_string(value));
        }
        CHECK((stage.texts(EBT_EVENT_LOG) == expected));
        CHECK(stage.events(EBT_EVENT_FAULT).empty());
    }
}
