#include "recorded_game.hpp"
#include "run/trail.hpp"
#include "shell.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <regex>

namespace ebertan::test {
namespace {

using Rgb = std::array<uint8_t, 3>;

constexpr Rgb first_trail{255, 210, 40};
constexpr Rgb second_trail{240, 62, 52};
constexpr Rgb first_route{232, 56, 48};

// A picture, in which the cell 0,0 starts at the pixel `origin`.
struct Drawing {
    explicit Drawing(const fs::path& file) {
        image.version = PNG_IMAGE_VERSION;
        REQUIRE(png_image_begin_read_from_file(&image, file.c_str()) != 0);
        image.format = PNG_FORMAT_RGB;
        pixels.resize(size_t{image.width} * image.height);
        REQUIRE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) != 0);
    }

    // How much of the line between the middles of two cells has that colour, to within a pixel.
    [[nodiscard]] double share_of(Rgb colour, ebt_cell from, ebt_cell to) const {
        constexpr int samples = 500;
        int found = 0;
        for (int index = 0; index < samples; ++index) {
            const double along = static_cast<double>(index) / samples;
            const auto x = static_cast<size_t>(origin[0] + (std::lerp(from.x, to.x, along) + 0.5) * zoom);
            const auto y = static_cast<size_t>(origin[1] + (std::lerp(from.z, to.z, along) + 0.5) * zoom);
            const auto has_it = [&](size_t column, size_t row) {
                return pixels.at(row * image.width + column) == colour;
            };
            found +=
                has_it(x, y) || has_it(x - 1, y) || has_it(x + 1, y) || has_it(x, y - 1) || has_it(x, y + 1)
                    ? 1
                    : 0;
        }
        return static_cast<double>(found) / samples;
    }

    [[nodiscard]] bool is_solid(Rgb colour, ebt_cell from, ebt_cell to) const {
        return share_of(colour, from, to) > 0.95;
    }

    [[nodiscard]] bool is_dotted(Rgb colour, ebt_cell from, ebt_cell to) const {
        const double share = share_of(colour, from, to);
        return share > 0.2 && share < 0.8;
    }

    png_image image{};
    std::vector<Rgb> pixels;
    std::array<double, 2> origin{};
    double zoom = 35; // for a map of 40 cells
};

// Only a ladder leads over the wall between Pip and its goal.
struct Walled : Shell {
    explicit Walled(const std::string& more = "") {
        folder.write("scene.xml", "<Scenario timeLimit='30'><Map width='40' depth='20'>"
                                  "<Obstacle x='20' z='0' depth='20' height='9'/>"
                                  "<Link from='15 10' to='25 10' kind='ladder' seconds='2'/></Map>" +
                                      npc_xml("Pip", {4, 10}, "Adept",
                                              "<FSM>BasicFSM</FSM><Task><Place x='36' z='10'/></Task>") +
                                      more + "</Scenario>");
    }
};

std::string on_one_line(const std::string& text) {
    return std::regex_replace(text, std::regex("\\s+"), " ");
}

constexpr const char* two_in_the_open =
    "<NPC><Name>Scout</Name><Character>Adept</Character><FSM>Puppet</FSM><Position point='-39 0 -19'/></NPC>"
    "<NPC><Name>Victim</Name><Character>Adept</Character><FSM>Puppet</FSM><Actions>Spells</Actions>"
    "<Position point='1 0 -9'/></NPC>";

} // namespace

TEST_CASE("a trail keeps to its size however long it is, and still has its ends and its gaps") {
    cli::Trail trail({0, 0}, 100);
    for (int step = 1; step <= 50'000; ++step) {
        const cli::Place place{static_cast<float>(step) / 10, step <= 25'000 ? 0.0F : 9.0F};
        step == 25'001 ? trail.leap_to(place) : trail.walk_to(place);
        REQUIRE(trail.marks().size() <= 100);
    }
    CHECK(trail.marks().size() > 20);
    CHECK(trail.marks().front().place == cli::Place{0, 0});
    CHECK(trail.end() == cli::Place{5000, 9});
    CHECK(trail.leaps().size() == 1);
    for (size_t index = 1; index < trail.marks().size(); ++index) {
        const cli::Trail::Mark mark = trail.marks()[index];
        CHECK(mark.is_walked_to == (mark.place.z == trail.marks()[index - 1].place.z));
    }
}

TEST_CASE_FIXTURE(Shell, "a walk over open ground is drawn as a straight line, also in a crowd") {
    std::string crowd;
    SUBCASE("alone") {}
    SUBCASE("in a crowd") {
        folder.write("characters/Statue.xml", "<NPC><Type>Villager</Type><Attributes hp='10'/></NPC>");
        crowd = "<Spawn count='1100'><Name>Statue</Name><Character>Statue</Character>"
                "<Area x='0' z='30' width='70' depth='30'/></Spawn>";
    }
    folder.write("scene.xml",
                 "<Scenario timeLimit='40'><Map width='70' depth='60'/>" +
                     npc_xml("Pip", {2, 2}, "Adept", "<FSM>BasicFSM</FSM><Task><Place x='38' z='14'/></Task>") +
                     crowd + "</Scenario>");
    CHECK(ask("run scene.xml --picture walk.png")["hash"] == ask("run scene.xml")["hash"]);
    Drawing drawing(folder.path() / "walk.png");
    drawing.zoom = 20;
    CHECK(drawing.is_solid(first_trail, {5, 3}, {35, 13}));
}

TEST_CASE_FIXTURE(Walled, "a link is told, written and drawn as a link") {
    const Result result = run("run scene.xml --events events.jsonl --picture run.png");
    INFO(result.out, result.errors);
    CHECK(contains(result.out, "Pip takes the ladder to (25, 10)."));
    CHECK(contains(read("events.jsonl"),
                   R"("type":"link","npc":"Pip","kind":"ladder","x":25,"z":10,"seconds":2,)"));
    const Drawing drawing(folder.path() / "run.png");
    CHECK(drawing.is_solid(first_trail, {5, 10}, {14, 10}));
    CHECK(drawing.is_dotted(first_trail, {16, 10}, {24, 10}));
    CHECK(drawing.is_solid(first_trail, {26, 10}, {35, 10}));
}

TEST_CASE("a tale tells of a hero's link") {
    const Walled shell("<Story heroes='Pip'>story.xml</Story><Object name='northShrine' x='27' z='10'/>"
                       "<Object name='southShrine' x='36' z='10'/>" +
                       npc_xml("Warden", {39, 19}, "Novice"));
    const Result result = shell.run("run scene.xml");
    INFO(result.out, result.errors);
    CHECK(contains(on_one_line(result.out), "takes the ladder and comes out at the north shrine"));
}

TEST_CASE_FIXTURE(Walled, "path goes by a link, and says where") {
    const json route = ask("path scene.xml --from 4,10 --to 36,10 --picture path.png");
    CHECK(route["links"] == json::parse("[[[15,10],[25,10]]]"));
    CHECK(ask("path scene.xml --from 4,10 --to 15,10")["links"] == json::array());
    CHECK(contains(run("path scene.xml --from 4,10 --to 36,10").out, "4,10 15,10 (link) 25,10 36,10"));
    const Drawing drawing(folder.path() / "path.png");
    CHECK(drawing.is_solid(first_route, {5, 10}, {14, 10}));
    CHECK(drawing.is_dotted(first_route, {16, 10}, {24, 10}));
}

TEST_CASE_FIXTURE(Shell, "a game with no map is replayed, told and drawn without the game") {
    std::string scenario;
    SUBCASE("with NPCs that it adds") {}
    SUBCASE("with the scenario's NPCs") {
        scenario = two_in_the_open;
    }
    const RecordedGame game(scenario);
    const Result result =
        run("replay '" + game.file + "' --events events.jsonl --picture game.png --trace t.json");
    INFO(result.out, result.errors);
    REQUIRE(result.status == 0);
    for (const char* words : {"with no map", "Victim's MoonPrayer is interrupted.", "Victim falls to Scout.",
                              "Victim comes back to life."}) {
        CHECK_MESSAGE(contains(result.out, words), words);
    }
    for (const char* line :
         {R"("action":"MoonPrayer","result":"interrupted")", R"("action":null,"by":"Scout")",
          R"("type":"refused","npc":"Victim")", R"("type":"spawn","npc":"Victim","x":-10,"z":-5)"}) {
        CHECK_MESSAGE(contains(read("events.jsonl"), line), line);
    }
    CHECK(ask("replay '" + game.file + "'")["npcs"][0]["z"] == -10);
    CHECK(run("check '" + game.file + "'").status == 0);

    // The 30 cells from west to east fill 1,080 pixels, inside a margin of 60.
    Drawing drawing(folder.path() / "game.png");
    drawing.zoom = 36;
    drawing.origin = {60 + 19.5 * 36, 60 + 9.5 * 36};
    CHECK(drawing.image.width == 1200);
    CHECK(drawing.is_solid(first_trail, {-20, -9}, {-20, 2}));
    CHECK(drawing.is_dotted(first_trail, {10, 4}, {10, -9}));
    CHECK(drawing.share_of(second_trail, {-1, -5}, {-9, -5}) == 0);
}

TEST_CASE_FIXTURE(Shell, "a tale tells of a death that the game reported") {
    const RecordedGame game(
        std::string(two_in_the_open) +
        "<Story heroes='Victim'>story.xml</Story><Object name='northShrine' point='1 0 31'/>"
        "<Object name='southShrine' point='-900 0 0'/>"
        "<NPC><Name>Warden</Name><Character>Novice</Character><Position point='9 0 9'/></NPC>");
    const Result result = run("replay '" + game.file + "' --picture game.png");
    INFO(result.out, result.errors);
    CHECK(result.status == 0);
    CHECK(contains(on_one_line(result.out), "Victim falls to Scout"));
    CHECK(!contains(result.out, "Scout's"));
}

TEST_CASE_FIXTURE(Shell, "what needs a map says so, and check can do without one") {
    for (const std::string map : {"", "<Map cellSize='2'/>"}) {
        folder.write("open.xml", "<Scenario>" + map + npc_xml("Pip", {-4, 9}, "Adept", "<FSM>BasicFSM</FSM>") +
                                     "</Scenario>");
        for (const char* command :
             {"run open.xml", "map open.xml", "path open.xml --from 0,0 --to 1,1",
              "sweep open.xml --seeds 1..2", "bench open.xml", "compare open.xml --swap BasicFSM=BasicFSM"}) {
            expect_failure(command, 1, "note: this command needs a map");
        }
        const Result result = run("check open.xml");
        CHECK(result.status == 1);
        CHECK(contains(result.errors, "if the game needs no map, check with --no-map"));
        CHECK(ask("check open.xml --no-map")["ok"] == true);
    }
}

} // namespace ebertan::test
