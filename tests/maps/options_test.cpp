#include "maps/map_files.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

using namespace ebertan::test;

namespace {

constexpr std::string_view small_survey = "ncols 2\nnrows 1\ncellsize 30\n-12.5 1700\n";

Samples heights_in(const ebertan::World& world) {
    const float* heights = world.ground().heights;
    return {heights, heights + size_t{world.info().width} * world.info().depth};
}

// The stage has read `hill.bin` as two samples, which are its heights.
void check_that_options_last(Stage& stage, const std::filesystem::path& loaded) {
    CHECK(heights_in(stage.world) == Samples{1, 2});
    const std::string save = stage.world.save();
    auto options = ebertan::defaults<ebt_load_options>();
    options.save = save.data();
    options.save_size = save.size();
    auto reloading = ebertan::defaults<ebt_world_options>();
    reloading.reloadable = 1;
    ebertan::World restored(reloading);
    restored.load(loaded.string(), options);
    CHECK(heights_in(restored) == Samples{1, 2});

    const auto file = stage.folder.path() / "hill.bin";
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::seconds(5));
    CHECK(restored.reload());
    CHECK(heights_in(restored) == Samples{1, 2});
}

} // namespace

TEST_CASE_FIXTURE(Stage, "a bare map's options last through a save, a load and a reload") {
    auto file = ebertan::defaults<ebt_map_options>();
    file.width = 2;
    file.byte_order = EBT_BYTE_ORDER_BIG;
    auto options = ebertan::defaults<ebt_bare_map_options>();
    options.has_height_scale = 1;
    options.height_scale = 65535;
    options.file_options = &file;
    const auto path = folder.write("hill.bin", bytes_of({0, 1, 0, 2}));
    world.load_map(path.string(), options);
    check_that_options_last(*this, path);
}

TEST_CASE_FIXTURE(Stage, "a scenario's map options last through a save, a load and a reload") {
    folder.write("hill.bin", bytes_of({0, 1, 0, 2}));
    load(
        R"(<Map heights="hill.bin" rawWidth="2" rawDepth="1" rawBits="16" rawByteOrder="Big" heightScale="65535"/>)");
    check_that_options_last(*this, folder.path() / "scenario.xml");
}

TEST_CASE_FIXTURE(Stage, "a scenario or a game chooses a picture's channel") {
    const auto path = folder.write("hill.png", png_of({1, 1, PNG_COLOR_TYPE_RGB, 8, {1, 2, 3}}));
    load(R"(<Map heights="hill.png" channel="green" heightScale="255"/>)");
    CHECK(heights_in(world) == Samples{2});

    auto options = ebertan::defaults<ebt_map_options>();
    options.channel = EBT_CHANNEL_BLUE;
    CHECK(ebertan::Map(path.string(), options).info().samples[0] == 3);
    options.channel = EBT_CHANNEL_ALPHA + 1;
    CHECK(
        contains(failure_of([&] { const ebertan::Map map(path.string(), options); }), "there is no channel 5"));
    options.channel = EBT_CHANNEL_GREY;
    options.bits = 24;
    CHECK(
        contains(failure_of([&] { const ebertan::Map map(path.string(), options); }), "32 or 64 bits, not 24"));
}

TEST_CASE_FIXTURE(Stage, "an ESRI grid's heights and cell size hold, unless the scenario gives its own") {
    const std::string path = folder.write("survey.asc", small_survey).string();
    CHECK(ebertan::Map(path).info().cell_size == 30);
    CHECK(ebertan::Map((folder.path() / "flat.pgm").string()).info().cell_size == 0);
    world.load_map(path);
    CHECK(world.ground().cell_size == 30);

    load(R"(<Map heights="survey.asc"/>)");
    CHECK(heights_in(world) == Samples{-12.5, 1700});
    CHECK(world.ground().cell_size == 30);

    load(R"(<Map heights="survey.asc" cellSize="1" heightScale="2"/>)");
    CHECK(heights_in(world) == Samples{-25, 3400});
    CHECK(world.ground().cell_size == 1);

    CHECK(contains(refusal(R"(<Map heights="survey.asc" heightScale="1000"/>)"),
                   "puts the height 1700 more than"));
}

TEST_CASE_FIXTURE(Stage, "a raw file's type is given by a scenario or a game, and lasts through a save") {
    folder.write("pit.r16", "\xFE\xFF");
    load(R"(<Map heights="pit.r16" rawType="signed" heightScale="3"/>)");
    CHECK(heights_in(world) == Samples{-6});

    auto file = ebertan::defaults<ebt_map_options>();
    file.sample_type = EBT_SAMPLE_SIGNED;
    auto options = ebertan::defaults<ebt_bare_map_options>();
    options.file_options = &file;
    file.bits = 16;
    file.width = 2;
    const auto bare = folder.write("hill.bin", bytes_of({1, 0, 2, 0}));
    world.load_map(bare.string(), options);
    check_that_options_last(*this, bare);
}

TEST_CASE_FIXTURE(Desk, "an ESRI grid of oblong cells gets a warning unless the scenario sizes them") {
    folder.write("survey.asc", "ncols 1 nrows 1 dx 10 dy 40 5");
    CHECK(read("<Map heights='survey.asc'/>").map.cell_size == 20);
    CHECK(contains(diagnostics.warnings().at(0), "are 4.00 times as long one way as the other"));
    CHECK(read("<Map heights='survey.asc' cellSize='30'/>").map.cell_size == 30);
    CHECK((errors().empty() && diagnostics.warnings().empty()));
}

TEST_CASE_FIXTURE(Desk, "a faulty map option is reported once") {
    folder.write("hill.raw", "abc");
    CHECK(errors_of(R"(<Map heights="hill.raw" rawBits="12"/>)") ==
          R"(scenario.xml:1: rawBits "12" is not 8, 16, 32 or 64)");
    CHECK(errors_of(R"(<Map width="2" depth="2" channel="red"/>)") ==
          R"(scenario.xml:1: "channel" can only be used in a map that has "heights")");
    CHECK(contains(errors_of(R"(<Map heights="hill.raw" channel="greeen"/>)"), R"(did you mean "green"?)"));
}
