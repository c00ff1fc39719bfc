// No output harms an input or another output, or belies its name.
#include "cli/shell.hpp"

#include <png.h>

#include <array>

namespace ebertan::test {
namespace {

// Its scenario reads files whose names and contents do not give them away.
struct Painter : Shell {
    Painter() {
        png_image image{.version = PNG_IMAGE_VERSION, .width = 2, .height = 1, .format = PNG_FORMAT_RGB};
        const std::array<uint8_t, 6> water{0x30, 0x60, 0xc0, 0x30, 0x60, 0xc0};
        REQUIRE(png_image_write_to_file(&image, (folder.path() / "paint.png").c_str(), 0, water.data(), 0,
                                        nullptr) != 0);
        fs::copy_file(folder.path() / "characters/Adept.xml", folder.path() / "characters/Adept.hero");
        folder.write("scene.xml", scenario_naming("paint.png"));
    }

    [[nodiscard]] static std::string scenario_naming(const std::string& terrain) {
        return "<Scenario><Map width='2' depth='1' terrain='" + terrain +
               "'><Terrain name='water' colour='#3060c0'/></Map>" +
               npc_xml("Ada", {0, 0}, "Adept.hero", "<FSM>BasicFSM</FSM>") + "</Scenario>";
    }

    void expect_spared(const std::string& arguments, const char* input) const {
        const std::string before = read(input);
        REQUIRE_FALSE(before.empty());
        expect_failure(arguments, 2, "would write over");
        CHECK_MESSAGE(read(input) == before, arguments);
    }
};

} // namespace

TEST_CASE_FIXTURE(Painter, "no command draws over the scenario's terrain image") {
    REQUIRE(run("run scene.xml --ticks 1 --record game.rec").status == 0);
    for (const std::string command : {"run scene.xml --ticks 1", "replay game.rec", "map scene.xml",
                                      "path scene.xml --from 0,0 --to 1,0"}) {
        expect_spared(command + " --picture paint.png", "paint.png");
    }
}

TEST_CASE_FIXTURE(Painter, "no option writes over an input, by any path or link") {
    const char* input = "characters/Adept.hero";
    fs::create_symlink(input, folder.path() / "soft");
    fs::create_hard_link(folder.path() / input, folder.path() / "hard");
    for (const std::string command :
         {"run scene.xml --ticks 1 --save ", "run scene.xml --ticks 1 --record ",
          "run scene.xml --ticks 1 --trace ", "run scene.xml --ticks 1 --realtime --events ",
          "sweep scene.xml --ticks 1 --seeds 1 --csv ", "bench scene.xml --ticks 1 --csv ",
          "bench scene.xml --ticks 1 --svg "}) {
        for (const char* name : {"characters/../characters/Adept.hero", "soft", "hard"}) {
            expect_spared(command + name, input);
        }
    }
}

TEST_CASE_FIXTURE(Painter, "an input is known though its path leaves a linked folder") {
    folder.write("deep/levels/scene.xml", scenario_naming("../paint.png"));
    fs::copy(folder.path() / "characters", folder.path() / "deep/levels/characters");
    fs::rename(folder.path() / "paint.png", folder.path() / "deep/paint.png");
    fs::create_directory_symlink("deep/levels", folder.path() / "levels");
    expect_spared("run levels/scene.xml --ticks 1 --picture deep/paint.png", "deep/paint.png");
    CHECK(run("run levels/scene.xml --ticks 1 --picture paint.png").status == 0);
}

TEST_CASE_FIXTURE(Painter, "only a save replaces the save that was loaded, and nothing a recording") {
    REQUIRE(run("run scene.xml --ticks 1 --save slot --record game").status == 0);
    expect_spared("run scene.xml --ticks 1 --load slot --record slot", "slot");
    expect_spared("replay game --events ./game", "game");
    CHECK(run("run scene.xml --ticks 1 --load slot --save ./slot").status == 0);
    CHECK(ask("run scene.xml --ticks 0 --load slot")["ticks"] == 2);
}

TEST_CASE_FIXTURE(Painter, "a file that a recording names in mid-play is spared") {
    const char* input = "characters/Guest.hero";
    folder.write(input, read("characters/Novice.xml"));
    {
        World world;
        world.load((folder.path() / "scene.xml").string());
        world.record((folder.path() / "game.rec").c_str());
        world.tick();
        world.add({.size = sizeof(ebt_npc_options), .cell = {1, 0}, .character = "Guest.hero"});
        world.tick();
    }
    const Result result = run("replay game.rec --events characters/Guest.hero");
    CHECK(result.status == 2);
    CHECK(contains(result.errors, "--events would write over characters/Guest.hero"));
    CHECK(read(input) == read("characters/Novice.xml"));
}

TEST_CASE_FIXTURE(Painter, "two outputs are never one file, even one that is not there yet") {
    fs::create_symlink("out", folder.path() / "link");
    expect_failure("run scene.xml --events link --trace out", 2,
                   "--trace would write over out, which --events writes");
    expect_failure("bench scene.xml --csv out --svg ./out", 2,
                   "--svg would write over ./out, which --csv writes");
    CHECK_FALSE(fs::exists(folder.path() / "out"));
    CHECK(run("run scene.xml --ticks 1 --events /dev/null --trace /dev/null").status == 0);
}

TEST_CASE_FIXTURE(Painter, "an extension that says another format is refused") {
    expect_failure("map scene.xml --picture out.JPG", 2,
                   "--picture writes PNG, which is not what the name out.JPG says; end it in .png");
    fs::create_symlink("out.jpg", folder.path() / "link.png");
    for (const std::string arguments :
         {"run --picture link.png", "run --save out.png", "run --record out.sav", "run --events out.json",
          "run --trace out.json.gz", "run --save out.lua", "bench --svg out.png", "bench --csv out.xlsx"}) {
        expect_failure(arguments, 2, "which is not what the name out.");
    }
    CHECK(run("run scene.xml --ticks 1 --picture a.PNG --save b.dat --record c --events d.log").status == 0);
}

} // namespace ebertan::test
