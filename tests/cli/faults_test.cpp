// One load tells of every fault, in order, and of nothing that merely follows from one.
#include "cli/shell.hpp"

namespace ebertan::test {
namespace {

using Lines = std::vector<std::string>;

void expect_lines(const std::string& message, const Lines& expected) {
    Lines lines;
    std::istringstream stream(message);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    INFO(message);
    REQUIRE(lines.size() == expected.size());
    for (size_t index = 0; index < lines.size(); ++index) {
        CHECK_MESSAGE(contains(lines[index], expected[index]), expected[index]);
    }
}

} // namespace

TEST_CASE_FIXTURE(Shell, "ten faults in four files are told at once and in order, by check, run and the API") {
    folder.write("ten.xml", R"(<Scenario tickRate="0">
        <Map width="20" depth="20"/>
        <NPC><Name>Ada</Name><Character>Adept</Character><Position><X>1</X><Z>1</Z></Position>
          <FSM>GaurdFSM</FSM></NPC>
        <NPC><Name>Bo</Name><Character>Frail</Character><Position><X>2</X><Z>1</Z></Position>
          <FSM start="Wacth">GuardFSM</FSM>
          <Parameters leesh="3"/></NPC>
        <NPC><Name>Cy</Name><Character>Adept</Character><FSM>Drawn</FSM><Actions>Blows</Actions>
          <Position><X>50</X><Z>1</Z></Position>
          <Task secnds="4" target="Bo"/>
          <Task target="Adda"/></NPC></Scenario>)");
    folder.write("characters/Frail.xml", "<NPC>\n<Attributes hp='-1'/></NPC>");
    folder.write("actions/Blows.xml", "<Actions>\n\n<Action name='Bite' success='often'/></Actions>");
    folder.write("machines/Drawn.xml", R"(<Machine><State name="A"><Enter><Call>ff_Stand</Call></Enter>
        <Transition to="B"/></State><State name="B"><Enter><Call>ff_Flea</Call></Enter></State></Machine>)");
    const Lines faults{R"(ten.xml:1: tickRate "0" is out of range)",
                       R"(ten.xml:4: unknown FSM "GaurdFSM"; did you mean "GuardFSM"?)",
                       R"(ten.xml:6: unknown state "Wacth")",
                       R"(ten.xml:7: unknown parameter "leesh")",
                       "ten.xml:9: the position 50,1 is off the map",
                       R"(ten.xml:10: unknown attribute "secnds")",
                       R"(ten.xml:11: unknown NPC "Adda")",
                       R"(actions/Blows.xml:3: success "often")",
                       R"(characters/Frail.xml:2: hp "-1")",
                       R"(machines/Drawn.xml:2: unknown function "ff_Flea")"};
    expect_lines(run("check ten.xml").errors, faults);
    expect_lines(run("run ten.xml").errors, faults);
    const World world;
    CHECK(ebt_world_load(world.get(), (folder.path() / "ten.xml").c_str(), nullptr) == EBT_BAD_INPUT);
    expect_lines(ebt_error_message(), faults);
}

TEST_CASE("what could not be read causes no second error, and hides no other") {
    const auto ada = [](const std::string& more) { return npc_xml("Ada", {0, 0}, "Adept", more); };
    const std::string round = "<FSM>GuardFSM</FSM><Parameters round='9 9'/><Task><Place x='9' z='9'/></Task>";
    const std::string level = "<Map width='20' depth='20'>";
    const std::vector<std::pair<std::string, std::string>> faults{
        {"<Map heights='absent.png'/><Object name='well' x='50%' z='7'/>" + ada(round), "absent.png"},
        {level + "<Obstacle x='19' z='19' width='9' height='1'/></Map>", "this obstacle covers"},
        {level + "<Terrain name='rock' obstacle='2' above='high'/><Terrain name='plain'/></Map>" + ada(""),
         "high"},
        {"<Object name='well' x='99' z='1'/>" + ada("<Task><Place object='well'/></Task>"), "object at 99,1"},
        {ada("<Task><Place x='99' z='1'/></Task>"), "place 99,1"},
        {ada("<Task/>"), "<Task> needs"},
        {ada("<Script>absent.lua</Script>"), "absent.lua"},
        {ada("<FSM/>"), "FSM is empty"},
        {ada("<FSM>BasicFSM</FSM><Actions>Absent</Actions>"), "Absent"},
        {ada("<Mover>Absent</Mover>"), "Absent"},
        {npc_xml("Ada", {1, 1}, "Absent", "<FSM>BasicFSM</FSM>"), "Absent"},
        {ada("") + "<NPC><Name>Bo</Name><Character>Adept</Character></NPC>", "needs a <Position>"},
        {"<Spawn count='9'><Name>Bo</Name><Character>Adept</Character><Area x='1' z='1' width='3'/></Spawn>",
         "depth"},
        {"<Spawn count='5000'><Name>Bo</Name><Character>Adept</Character></Spawn>", "free cells"},
        {ada("") + "<Story heroes='Ada'>absent</Story>", "absent"},
        {"<Mover name='Cart'><Script>absent.lua</Script></Mover>", "absent.lua"}};
    for (const auto& [elements, cause] : faults) {
        Stage stage;
        expect_lines(stage.refusal(elements + npc_xml("Zed", {3, 3}, "Adept", "<FSM>Nobody</FSM>")),
                     {cause, R"(unknown FSM "Nobody")"});
        CHECK(stage.log.empty());
    }
}

TEST_CASE_FIXTURE(Shell, "maps of every format, and tilesets, are known by their extensions") {
    folder.write("level.r16", std::string(32, 'h'));
    folder.write("level.asc", "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n3 4\n");
    CHECK(run("check level.r16 level.asc").out == "level.r16: ok (map)\nlevel.asc: ok (map)\n");
    fs::copy(SHIPPED_CONFIG "/maps", folder.path() / "maps");
    CHECK(run("check maps/ford.tmx maps/ford.tsx").out ==
          "maps/ford.tmx: ok (Tiled map)\nmaps/ford.tsx: ok (tileset)\n");
    folder.write("cut.bmp", "BM");
    folder.write("worded.tsx", "<tileset><tile id='1'/>\n<tile id='one'/></tileset>");
    const Result result = run("check cut.bmp worded.tsx");
    CHECK(result.out == "cut.bmp: 1 problem (map)\nworded.tsx: 1 problem (tileset)\n");
    expect_lines(result.errors, {"cut.bmp: ", R"(worded.tsx:2: id "one" is not a number)"});
}

TEST_CASE_FIXTURE(Shell, "a save is checked for being whole, and for fitting a scenario if one is given") {
    ambush();
    REQUIRE(run("run scene.xml --ticks 20 --save slot1").status == 0);
    CHECK(run("check slot1").out == "slot1: ok (save)\n");
    CHECK(run("check slot1 --scenario scene.xml").out == "slot1: ok (save)\n");
    expect_lines(run("check slot1 --scenario movers").errors,
                 {"slot1: cannot be loaded: it was made on another map"});
    std::string bytes = read("slot1");
    folder.write("cut", bytes.substr(0, bytes.size() - 1));
    folder.write("empty.sav", "");
    ++bytes[40];
    folder.write("damaged", bytes);
    const Result result = run("check cut empty.sav damaged");
    CHECK(result.status == 1);
    expect_lines(result.errors,
                 {"cut: cannot be loaded: it is truncated", "empty.sav: cannot be loaded: it is truncated",
                  "damaged: cannot be loaded: it is damaged"});
}

TEST_CASE_FIXTURE(Shell, "a recording that is cut short gets a warning from check and from replay") {
    ambush();
    REQUIRE(run("run scene.xml --ticks 20 --record game").status == 0);
    CHECK(run("check game").out == "game: ok (recording)\n");
    CHECK(run("replay game").errors == "");
    std::string bytes = read("game");
    folder.write("cut", bytes.substr(0, bytes.size() - 13)); // its end takes 12
    CHECK(run("check cut").out == "cut: ok, 1 warning (recording)\n");
    expect_lines(run("replay cut").errors, {"warning: cut: it is cut short, and ends after tick 19"});
    ++bytes.back();
    folder.write("damaged", bytes);
    expect_lines(run("check damaged").errors, {"damaged: cannot be loaded: it is damaged"});
}

TEST_CASE_FIXTURE(Shell, "a new scenario is sound, and its machine goes through all its states") {
    CHECK(contains(run("new scenario Vale").out, "ebertan studio Vale/scenario.xml"));
    const Result checked = run("check Vale/scenario.xml Vale/characters/Ranger.xml Vale/machines/Ranger.xml");
    CHECK(checked.errors == "");
    CHECK(checked.status == 0);
    const Result played = run("run Vale/scenario.xml");
    CHECK(played.status == 0);
    for (const char* turn :
         {"Vale: 5 NPCs", "from Patrol to Fight", "from Fight to Recover", "from Recover to Patrol"}) {
        CHECK_MESSAGE(contains(played.out, turn), played.out);
    }
    expect_failure("new scenario Vale", 1, "already exists");
    expect_failure("new scenario ../Vale", 1, "cannot name a scenario");
}

} // namespace ebertan::test
