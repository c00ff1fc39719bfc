// Squads and awareness through saves, snapshots, recordings and threads.
#include "crowd/pool.hpp"
#include "squads/camp.hpp"
#include "support/forgery.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

void campaign(Npc npc) {
    const std::optional<ebt_squad> squad = npc.squad();
    const std::optional<ebt_awareness> suspected = npc.awareness();
    npc.write_board(EBT_BOARD_SIDE, "thinks", number_value(1), EBT_WRITE_ADD);
    if (suspected) {
        npc.write_board(EBT_BOARD_SQUAD, "alarm", point_value(&suspected->position));
    }
    if (npc.random(0) < 0.002) {
        npc.set_formation(static_cast<uint32_t>(npc.random(1) * 4), 1.5F);
        npc.ask_token(0);
    }
    if (npc.sees_enemy()) {
        npc.cast(PuppetStage::action(npc, "Jab"));
    }
    if (squad && squad->rank > 0) {
        npc.keep_formation();
    } else if (!npc.moving()) {
        npc.go_to({static_cast<int32_t>(npc.random(2) * 64), static_cast<int32_t>(npc.random(3) * 64)});
    }
}

struct Campaign : Camp {
    explicit Campaign(uint64_t seed, int size = 5,
                      ebt_world_options lent = {.size = sizeof(ebt_world_options), .reloadable = 1})
        : Camp(lent) {
        give_senses(R"(notice="1" fade="2" throughWalls="0.5")");
        folder.write("actions/Arms.xml", R"(<Actions><Action name="Jab" damage="30" seconds="0.5" range="9">
                                            <Stimulus kind="noise" radius="9"/></Action></Actions>)");
        std::string elements = R"(<Map heights="flat.pgm"><Scatter share="0.05" height="3"/></Map>)";
        for (const std::string side : {"1", "2", "3"}) {
            elements += R"(<Squad name="Of)" + side + R"(" formation="wedge" tokens="2" tokenSeconds="1"/>)";
            elements += R"(<Spawn count=")" + std::to_string(size) + R"("><Name>S)" + side + "_</Name>";
            elements += "<Squad>Of" + side + "</Squad>";
            elements += "<Side>" + side + R"(</Side><Character>Soldier</Character><Actions>Arms</Actions>
                <FSM>Puppet</FSM><Respawn seconds="2"/><Area x="10" z="10" width="44" depth="44"/></Spawn>)";
        }
        on["*"] = campaign;
        load(elements, seed);
        scenario = (folder.path() / "scenario.xml").string();
    }

    // With a game's orders, which depend on the tick alone.
    void go_on(uint32_t ticks) {
        for (uint32_t left = ticks; left > 0; --left) {
            const uint32_t tick = world.info().tick;
            const std::vector<ebt_npc_info> npcs = world.npcs();
            const ebt_npc chosen = npcs[tick % npcs.size()].npc;
            if (tick % 37 == 0) {
                world.set_squad(chosen, tick % 2 == 0 ? "Strays" : nullptr);
                world.write_squad_board("Of1", "stray", npc_value(chosen));
            } else if (tick % 101 == 0) {
                world.remove(chosen);
            } else if (tick % 53 == 0) {
                auto change = defaults<ebt_squad_options>();
                change.spacing = 3;
                world.change_squad("Of2", change);
            }
            run(1);
        }
    }

    void open_save(const std::string& bytes) {
        auto from = defaults<ebt_load_options>();
        from.save = bytes.data();
        from.save_size = bytes.size();
        world.load(scenario, from);
    }
};

} // namespace

TEST_CASE("saves, snapshots and reloads go on as the straight run does") {
    for (const uint64_t seed : {1U, 2U, 3U}) {
        CAPTURE(seed);
        std::vector<uint64_t> hashes;
        {
            Campaign straight(seed);
            for (int round = 0; round < 20; ++round) {
                straight.go_on(23);
                hashes.push_back(straight.world.hash());
            }
            CHECK(straight.events(EBT_EVENT_FAULT).empty());
            CHECK_FALSE(straight.events(EBT_EVENT_DEATH).empty());
        }
        Campaign broken(seed);
        for (size_t round = 0; round < hashes.size(); ++round) {
            CAPTURE(round);
            const Snapshot before = broken.world.snapshot();
            broken.go_on(40);
            broken.world.restore(before);
            if (round % 2 == 0) {
                broken.open_save(broken.world.save());
            } else {
                broken.give_senses(R"(notice="1" fade="2" throughWalls="0.5")" + std::string(round, ' '));
                REQUIRE(broken.world.reload());
            }
            broken.go_on(23);
            REQUIRE(broken.world.hash() == hashes[round]);
        }
    }
}

TEST_CASE("squads come to the same on any number of threads, and no count is lost") {
    std::vector<std::pair<uint64_t, double>> results;
    for (const uint32_t threads : {1U, 4U}) {
        Pool pool(threads);
        Campaign war(4, 400, pool.options());
        war.go_on(1);
        CHECK(war.world.read_side_board(2, "thinks").as.number == 400);
        war.go_on(60);
        results.emplace_back(war.world.hash(), war.world.read_side_board(1, "thinks").as.number);
    }
    CHECK(results[0] == results[1]);
}

TEST_CASE("a recording of squads plays without the game") {
    Campaign game(5);
    const std::string path = (game.folder.path() / "war.rec").string();
    game.go_on(50);
    game.world.record(path.c_str());
    game.go_on(300);
    game.world.record(nullptr);

    World player;
    auto from = defaults<ebt_load_options>();
    from.recording_file = path.c_str();
    player.load(from);
    for (int tick = 0; tick < 300; ++tick) {
        player.tick();
    }
    CHECK(player.hash() == game.world.hash());
}

TEST_CASE("a save whose squads or awareness are damaged is refused, or plays on") {
    Campaign game(6, 3);
    game.go_on(200);
    const SaveSections sections = sections_of(game.world.save());
    int refused = 0;
    int tried = 0;
    for (size_t index = 0; index < sections.size(); ++index) {
        const auto& [name, bytes] = sections[index];
        for (size_t place = 0; (name == "squads" || name == "awareness") && place < bytes.size(); place += 3) {
            SaveSections forged = sections;
            forged[index].second[place] = static_cast<char>(place % 2 == 0 ? 0x7F : bytes[place] + 1);
            ++tried;
            try {
                game.open_save(save_of(forged));
            } catch (const Error&) {
                ++refused;
                continue;
            }
            CHECK_NOTHROW(game.run(10));
        }
    }
    CHECK(refused > 10);
    CHECK(refused < tried);
}
