#include "shell.hpp"

#include <png.h>

#include <regex>

namespace ebertan::test {
namespace {

// Orla starts near both shrines and Brann far from them. Two raiders, who never strike, stand in Orla's way.
struct Pilgrimage : Shell {
    explicit Pilgrimage(const std::string& heroes = "heroes='Orla; Brann'", const std::string& more = "") {
        const std::string rival = "<FSM>BasicFSM</FSM><Actions>Spells</Actions><Side>1</Side>";
        folder.write("scene.xml",
                     "<Scenario timeLimit='120'><Map width='140' depth='40'/><Story " + heroes +
                         ">story.xml</Story>" +
                         "<Object name='northShrine' x='30' z='4'/><Object name='southShrine' x='30' z='36'/>" +
                         npc_xml("Orla", {2, 4}, "Adept", rival) + npc_xml("Brann", {139, 4}, "Adept", rival) +
                         npc_xml("Warden", {2, 36}, "Novice") +
                         "<Spawn count='2'><Name>HillRaider</Name><Character>Novice</Character>"
                         "<Area x='14' z='4' width='2' depth='1'/></Spawn>" +
                         more + "</Scenario>");
    }

    // On one line.
    [[nodiscard]] std::string tale(const std::string& flags = "") const {
        return std::regex_replace(run("run scene.xml " + flags).out, std::regex("\\s+"), " ");
    }
};

void expect_in_order(const std::string& text, const std::vector<std::string>& parts) {
    size_t place = 0;
    for (const std::string& part : parts) {
        place = text.find(part, place);
        REQUIRE_MESSAGE(place != std::string::npos, part, " in ", text);
    }
}

} // namespace

TEST_CASE_FIXTURE(Pilgrimage, "a run ends with its story, unless --ticks says otherwise") {
    const json whole = ask("run scene.xml");
    CHECK(whole["winner"] == "Orla");
    CHECK(whole["story"] == "Pass");
    CHECK(whole["ticks"] < 120 * 30);
    CHECK(ask("run scene.xml --ticks 4000")["ticks"] == 4000);

    const json start = ask("run scene.xml --ticks 5");
    CHECK(start["winner"].is_null());
    CHECK(start["story"] == "Shrines");
    CHECK(contains(tale("--ticks 5"), "still unfinished"));
}

TEST_CASE_FIXTURE(Pilgrimage, "the tale has chapters, and sums up each fight") {
    const std::string text = tale();
    expect_in_order(text,
                    {"1. Shrines (0:00)", "Orla and Brann set out", "two hill raiders", "the north shrine",
                     "the south shrine", "2. Pass", "Warden the novice", "Orla has won"});
    CHECK_FALSE(contains(text, "Fireball"));
}

TEST_CASE_FIXTURE(Pilgrimage, "the events file follows the story") {
    const json document = ask("run scene.xml --events events.jsonl");
    std::vector<json> story;
    for (json& event : read_lines("events.jsonl")) {
        const bool is_story = event["type"] == "story" || event["type"] == "substate" || event["type"] == "end";
        if (is_story && event["npc"] == "Orla") {
            story.push_back(event);
        }
    }
    REQUIRE(story.size() == 6);
    CHECK(story[0] ==
          json{{"tick", 1}, {"type", "story"}, {"npc", "Orla"}, {"from", nullptr}, {"to", "Shrines"}});
    CHECK(story[1]["name"] == "northVisited");
    CHECK(story[1]["object"] == "northShrine");
    CHECK(story[3]["to"] == "Pass");
    CHECK(story[5] == json{{"tick", document["ticks"]}, {"type", "end"}, {"npc", "Orla"}, {"state", "Pass"}});
}

TEST_CASE("a story without heroes starts with an event that has no NPC, and is told too") {
    const Pilgrimage shell(
        "", npc_xml("Pilgrim", {28, 4}, "Adept", "<FSM>BasicFSM</FSM><Task><Place x='30' z='4'/></Task>"));
    expect_in_order(shell.tale("--ticks 300 --events events.jsonl"),
                    {"1. Shrines", "Pilgrim", "the north shrine", "unfinished"});
    CHECK(shell.read_lines("events.jsonl").front() ==
          json{{"tick", 1}, {"type", "story"}, {"from", nullptr}, {"to", "Shrines"}});
}

TEST_CASE_FIXTURE(Pilgrimage, "the picture shows a trail where a hero went, and nowhere else") {
    const auto colour_at = [&](const std::string& flags, ebt_cell cell) {
        REQUIRE(run("run scene.xml --picture race.png " + flags).status == 0);
        png_image image{};
        image.version = PNG_IMAGE_VERSION;
        REQUIRE(png_image_begin_read_from_file(&image, (folder.path() / "race.png").c_str()) != 0);
        image.format = PNG_FORMAT_RGBA;
        std::vector<uint32_t> pixels(size_t{image.width} * image.height);
        REQUIRE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) != 0);
        const size_t zoom = image.width / 140;
        return pixels.at(cell.z * zoom * image.width + cell.x * zoom + zoom / 2 + zoom * image.width / 2);
    };
    const uint32_t grass = colour_at("--ticks 0", {125, 4});
    CHECK(colour_at("--ticks 300", {125, 4}) != grass);
    CHECK(colour_at("--ticks 300", {100, 4}) == grass);
    expect_failure("run scene.xml --ticks 1 --json --picture absent/race.png", 1, "cannot be written");
}

} // namespace ebertan::test
