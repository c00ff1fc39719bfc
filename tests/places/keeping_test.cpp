// Questions for places through threads, saves, snapshots, recordings and reloads.
#include "places/yard.hpp"
#include "support/forgery.hpp"
#include "support/rollback.hpp"

#include <thread>

namespace ebertan::test {
namespace {

struct Roamers : Yard {
    explicit Roamers(ebt_world_options options = defaults<ebt_world_options>()) : Yard(options) {
        folder.write("machines/Roamer.xml", R"x(<Machine>
            <State name="Hide" do="RunToBest('Cover', place(10, 15))"><Transition to="Seek" when="state.done"/></State>
            <State name="Seek" do="RunToBest('Search', senses.cell)">
              <Transition to="Hide" when="ff_PathCost(senses.cell, place(10, 15)) > 30 or state.done"/>
            </State></Machine>)x");
    }

    static std::string elements(uint32_t count, uint32_t budget = 1000) {
        return walled_yard_xml() + "<Navigation budget=\"" + std::to_string(budget) + "\"/><Spawn count=\"" +
               std::to_string(count) +
               R"("><Name>Roamer</Name><FSM>Roamer</FSM><Character>Adept</Character></Spawn>)";
    }

    [[nodiscard]] std::string scenario() const { return (folder.path() / "scenario.xml").string(); }
    void open(const std::string& save) {
        world.load(scenario(),
                   {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
    }
};

void on_three_threads(void* /*data*/, uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
    std::array<std::thread, 3> threads;
    for (uint32_t first = 0; first < threads.size(); ++first) {
        threads[first] = std::thread([=] {
            for (uint32_t index = first; index < count; index += 3) {
                job(job_data, index);
            }
        });
    }
    std::ranges::for_each(threads, &std::thread::join);
}

auto places_section_in(SaveSections& sections) {
    return std::ranges::find(sections, "places", &SaveSections::value_type::first);
}

} // namespace

TEST_CASE("threads make no difference to the places that are given") {
    const auto hash_with = [](ebt_world_options options) {
        Roamers stage(options);
        stage.load(Roamers::elements(600, 100'000));
        stage.run(40);
        CHECK(stage.events(EBT_EVENT_FAULT).empty());
        CHECK(stage.events(EBT_EVENT_MOVE).size() > 100);
        return stage.world.hash();
    };
    CHECK(hash_with({.size = sizeof(ebt_world_options)}) ==
          hash_with({.size = sizeof(ebt_world_options), .parallel_for = on_three_threads}));
}

TEST_CASE_FIXTURE(Roamers, "a world that is saved and loaded at every tick goes as a straight run does") {
    load(elements(8));
    run(90);
    const std::string straight = world.save();
    load(elements(8));
    for (int tick = 0; tick < 90; ++tick) {
        open(world.save());
        world.tick();
    }
    CHECK((world.save() == straight));
}

TEST_CASE_FIXTURE(Roamers, "snapshots leave no trace in questions for places") {
    for (uint32_t seed = 1; seed <= 3; ++seed) {
        CHECK(check_rollbacks(*this, elements(6), {"Roamer", ""}, seed) == "");
    }
}

TEST_CASE_FIXTURE(Roamers, "a save has a section for places only while someone has asked") {
    load(elements(1));
    const auto has_section = [&] {
        SaveSections sections = sections_of(world.save());
        return places_section_in(sections) != sections.end();
    };
    CHECK_FALSE(has_section());
    run(5);
    CHECK(has_section());
    world.remove(world.find("Roamer1"));
    CHECK_FALSE(has_section());
}

TEST_CASE_FIXTURE(Roamers, "a forged section is refused, or does no harm") {
    load(elements(4, 300));
    run(7);
    const SaveSections sound = sections_of(world.save());
    uint32_t refusals = 0;
    for (uint32_t seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        SaveSections forged = sound;
        std::string& bytes = places_section_in(forged)->second;
        bytes[random() % std::min<size_t>(bytes.size(), seed % 2 == 0 ? 400 : SIZE_MAX)] =
            static_cast<char>(random());
        try {
            open(save_of(forged));
        } catch (const Error&) {
            ++refusals;
            continue;
        }
        CHECK_NOTHROW(run(12));
    }
    CHECK(refusals > 20);
}

TEST_CASE_FIXTURE(Roamers, "a recording holds the questions of a game and of its own behaviours") {
    load(walled_yard_xml() + puppet_xml("Ada", {23, 24}) + npc_xml("Bo", {24, 24}, "Adept"));
    const std::string recording = (folder.path() / "asking.rec").string();
    world.record(recording.c_str());
    const ebt_criterion hidden{.size = sizeof(hidden), .measure = EBT_MEASURE_HIDDEN, .of = EBT_OF_SUBJECT};
    const ebt_place_query query{.size = sizeof(query),
                                .radius = 6,
                                .criterion_count = 1,
                                .criteria = &hidden,
                                .criterion_stride = sizeof(hidden)};
    on["Ada"] = [&](Npc npc) {
        if (npc.tick() == 1) {
            npc.ask_place(nullptr, middle_of({12, 15}), &query);
        }
    };
    run(3);
    ask("Bo", "Cover", {12, 15});
    const std::string given = text_of(answer_to("Ada").cell) + " " + text_of(answer_to("Bo").cell);
    REQUIRE(answer_to("Ada").asking == EBT_ASKING_FOUND);
    world.record(nullptr);

    World bare;
    bare.load(scenario(), {.size = sizeof(ebt_load_options), .recording_file = recording.c_str()});
    while (bare.info().finished == 0) {
        bare.tick();
    }
    const auto replayed = [&](const char* name) {
        return text_of(bare.place_report(bare.find(name)).answer->cell);
    };
    CHECK(replayed("Ada") + " " + replayed("Bo") == given);
}

TEST_CASE("an edited query is reloaded, a broken one is not, and answers stay") {
    Yard yard({.size = sizeof(ebt_world_options), .reloadable = 1});
    yard.write_query("Mine", R"(<Grid radius="3"/><Distance weight="1"/>)");
    yard.load(yard_xml("") + npc_xml("Ada", {5, 5}, "Adept"));
    CHECK(text_of(yard.ask("Ada", "Mine", {0, 5}).cell) == "8,5");

    yard.write_query("Mine", R"(<Grid radius="3"/><Distance weight="-1"/>)");
    CHECK(yard.world.reload());
    CHECK(text_of(yard.answer_to("Ada").cell) == "8,5");
    CHECK(text_of(yard.ask("Ada", "Mine", {0, 5}).cell) == "2,5");

    yard.write_query("Mine", R"(<Grid radius="three"/>)");
    CHECK_FALSE(yard.world.reload());
    CHECK(text_of(yard.ask("Ada", "Mine", {0, 5}).cell) == "2,5");
}

} // namespace ebertan::test
