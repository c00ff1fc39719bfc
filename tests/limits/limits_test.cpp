#include "limits/sizes.hpp"

#include <algorithm>

namespace ebertan::test {
namespace {

std::string character(const std::string& more = "") {
    return "<NPC><Attributes hp='1'/>" + more + "</NPC>";
}

std::string spawn(size_t count, const std::string& kind, const std::string& more = "") {
    return "<Spawn count='" + std::to_string(count) + "'><Name>Orc</Name><Character>" + kind + "</Character>" +
           more + "</Spawn>";
}

void check_elements(size_t most, const std::string& what, const std::string& before, const std::string& pattern,
                    const std::string& after) {
    check_limit(most, what, [&](Stage&, size_t count) { return before + times(count, pattern) + after; });
}

std::string with_character(Stage& stage, const std::string& more) {
    stage.folder.write("characters/Own.xml", character(more));
    return npc_xml("Ada", {1, 1}, "Own");
}

std::string with_story(Stage& stage, const std::string& states) {
    stage.folder.write("stories/Tale.xml", "<Story>" + states + "</Story>");
    return "<Object name='Well' x='1' z='1'/><Story>Tale</Story>";
}

// Every character also has hp, energy, live and kill. The patrol plugin names `resources` in every world.
std::string variables(size_t count) {
    return "<Variable name='resources' max='1'/>" + times(count - 5, "<Variable name='v#' max='1'/>");
}

} // namespace

TEST_CASE("a file that is too large for its kind is refused unread") {
    Stage stage;
    const auto enlarge = [&](const char* name, uintmax_t size) {
        const std::filesystem::path path = stage.folder.write(name, "");
        std::filesystem::resize_file(path, size);
        return path.string();
    };
    enlarge("characters/Vast.xml", 128 * mebibyte + 1);
    check_says(stage.refusal(npc_xml("Ada", {1, 1}, "Vast")), "bytes in an XML file; the most is 134217728");
    enlarge("vast.pgm", 1024 * mebibyte + 1);
    check_says(stage.refusal("<Map heights='vast.pgm'/>"),
               "bytes in a map or an image; the most is 1073741824");
    const std::string stored = enlarge("vast.save", uintmax_t{4096} * mebibyte + 1);
    for (const auto file : {&ebt_load_options::save_file, &ebt_load_options::recording_file}) {
        auto options = defaults<ebt_load_options>();
        options.*file = stored.c_str();
        check_says(refusal_of([&] { stage.world.load("patrol", options); }),
                   "bytes in a save or a recording; the most is 4294967296");
    }
    stage.world.supply("supplied.xml", std::string(128 * mebibyte + 1, ' '));
    check_says(refusal_of([&] { stage.world.load("supplied.xml"); }), "bytes in an XML file");
}

TEST_CASE("markup is measured before a tree is built") {
    Stage stage;
    const auto nested = [](size_t depth) { return times(depth - 1, "\n<a>") + times(depth - 1, "</a>"); };
    check_says(stage.refusal(nested(96)), R"(unknown element "a")");
    check_says(stage.refusal(nested(97)), ":97: too many levels of elements; the most is 96");
    check_elements(256, "attributes on an element", "<Combat", " xmlns:a#='>'", "/>");
    check_limit(65'536, "bytes in a value", [](Stage&, size_t count) {
        return "<Combat evenness='1" + std::string(count - 1, ' ') + "'/>";
    });
    check_says(stage.refusal('<' + std::string(513, 'a') + "/>"), "too many bytes in a name; the most is 512");
    check_says(stage.refusal(times(8000, times(1000, "<a/>"))),
               "too many elements, attributes and comments in a file; the most is 8000000");
    CHECK(stage.refusal("<!--" + times(300, "<a b='") + "-->") == "");
}

TEST_CASE("a scenario's counts are accepted at their limits, and refused past them") {
    check_limit(512, "bytes in a name",
                [](Stage&, size_t count) { return npc_xml(std::string(count, 'a'), {1, 1}, "Adept"); });
    check_elements(256, "movers", "", "<Mover name='M#'/>", "");
    check_elements(100'000, "objects", "", "<Object name='O#' x='1' z='1'/>", "");
    check_elements(16, "<Scatter> elements", "<Map width='9' depth='9'>", "<Scatter share='0.1' height='1'/>",
                   "</Map>");
    check_limit(256, "tasks for one NPC",
                [](Stage&, size_t count) { return adept(times(count, "<Task><Place x='1' z='1'/></Task>")); });
    check_limit(1024, "costs in a mover", [](Stage& stage, size_t count) {
        stage.folder.write("movers/Own.xml",
                           "<Mover>" + times(count, "<Cost terrain='k#'>1</Cost>") + "</Mover>");
        return "<Mover file='Own'/>";
    });
    check_limit(10'000, "characters", [](Stage& stage, size_t count) {
        supply_copies(stage, count, "characters/C", character());
        return times(count, "<Spawn count='0'><Name>S#</Name><Character>C#</Character></Spawn>");
    });
}

TEST_CASE("so are those that have words of their own") {
    check_refused_past(16'384, R"(width "16385" is out of range)", [](Stage&, size_t count) {
        return "<Map depth='1' width='" + std::to_string(count) + "'/>";
    });
    check_refused_past(256, "at most 256 terrain kinds", [](Stage&, size_t count) {
        return "<Map width='1' depth='1'>" + times(count, "<Terrain name='k#'/>") + "</Map>";
    });
    check_refused_past(16, "at most 16 levels of detail",
                       [](Stage&, size_t count) { return times(count, "<Detail beyond='#' think='2'/>"); });
    check_refused_past(65'535, R"(Side "65536" is out of range)", [](Stage&, size_t count) {
        return adept("<Side>" + std::to_string(count) + "</Side>");
    });
    check_refused_past(256, "from 2 to 256 sides",
                       [](Stage&, size_t count) { return "<Neutral sides='" + times(count, "# ") + "'/>"; });
    check_refused_past(1024, "number of places", [](Stage&, size_t count) {
        return adept("<Task>" + times(count, "<Place x='1' z='1'/>") + "</Task>");
    });
    check_refused_past(65'535, R"(every "65536" is out of range)", [](Stage&, size_t count) {
        return adept("<FSM every='" + std::to_string(count) + "'>GuardFSM</FSM>");
    });
    check_refused_past(32, R"(listed "33" is out of range)", [](Stage& stage, size_t count) {
        return with_character(stage, "<Senses listed='" + std::to_string(count) + "'/>");
    });
}

TEST_CASE("so are those of characters and actions") {
    check_limit(10'000, "action files", [](Stage& stage, size_t count) {
        supply_copies(stage, count, "actions/A", "<Actions><Action name='Hit'/></Actions>");
        return times(count, "<Spawn count='0'><Name>S#</Name><Character>Adept</Character>"
                            "<Actions>A#</Actions></Spawn>");
    });
    check_refused_past(10'000, "at most 10000 actions", [](Stage& stage, size_t count) {
        stage.folder.write("actions/Own.xml", "<Actions>" + times(count, "<Action name='A#'/>") + "</Actions>");
        return adept("<Actions>Own</Actions>");
    });
    check_limit(1024, "variables",
                [](Stage& stage, size_t count) { return with_character(stage, variables(count)); });
    check_limit(1024, "animations in a character", [](Stage& stage, size_t count) {
        return with_character(stage, times(count, "<Animation state='S#' name='a'/>"));
    });
    for (const char* part : {"<Cost variable='v#' amount='1'/>", "<Effect variable='v#' amount='1'/>",
                             "<Stimulus kind='k#' radius='1'/>"}) {
        check_limit(256, "costs, effects or stimuli in an action", [&](Stage& stage, size_t count) {
            stage.folder.write("actions/Own.xml",
                               "<Actions><Action name='A'>" + times(count, part) + "</Action></Actions>");
            return adept("<Actions>Own</Actions>");
        });
    }
}

TEST_CASE("so are those of a story") {
    check_limit(10'000, "story states", [](Stage& stage, size_t count) {
        std::string states = "<GameState><Name>First</Name>";
        states += times(count - 1,
                        "<Followers><Follower>S#</Follower></Followers></GameState><GameState><Name>S#</Name>");
        return with_story(stage, states + "</GameState>");
    });
    check_limit(256, "substates or followers in a story state", [](Stage& stage, size_t count) {
        return with_story(stage, "<GameState><Name>S</Name><Substates>" +
                                     times(count, "<Substate object='Well'>B#</Substate>") +
                                     "</Substates></GameState>");
    });
    check_limit(256, "substates or followers in a story state", [](Stage& stage, size_t count) {
        const size_t ways = std::min<size_t>(count, 256);
        return with_story(stage, "<GameState><Name>S</Name><Substates order='false'>" +
                                     times(ways, "<Substate object='Well'>B#</Substate>") +
                                     "</Substates><Followers>" +
                                     times(count, "<Follower condition='B#'>End</Follower>") +
                                     "</Followers></GameState><GameState><Name>End</Name></GameState>");
    });
    check_limit(1024, "heroes", [](Stage& stage, size_t count) {
        with_story(stage, "<GameState><Name>S</Name></GameState>");
        return "<Story heroes='" + times(count, "H#_1;") + "'>Tale</Story>" +
               times(count, "<Spawn count='1'><Name>H#_</Name><Character>Adept</Character></Spawn>");
    });
}

TEST_CASE("a small file cannot ask for a vast world") {
    Stage stage;
    const std::string roomy = "<Map width='1000' depth='1000'>";
    check_says(stage.refusal("<Map width='16384' depth='16384'/>"),
               "scenario.xml:1: too many cells in a map; the most is 100000000");
    check_says(stage.refusal("<Map width='10000' depth='10001'/>"), "too many cells in a map");
    check_says(stage.refusal("<Map width='2000' depth='2000'/>" + times(100, "<Mover name='M#'/>")),
               "too many cells times movers; the most is 400000000");
    check_says(stage.refusal(roomy +
                             times(401, "<Obstacle x='0' z='0' width='1000' depth='1000' height='1'/>") +
                             "</Map>"),
               "too many cells under all obstacles; the most is 400000000");
    with_character(stage, variables(1024));
    check_says(stage.refusal(roomy + "</Map>" + spawn(125'001, "Own")),
               "too many NPCs times variables; the most is 128000000");
    check_says(stage.refusal(roomy + "</Map>" +
                             spawn(62'501, "Adept", times(256, "<Task><Place x='1' z='1'/></Task>"))),
               "too many tasks for all NPCs together; the most is 16000000");
    check_says(stage.refusal(times(31, "<Allied sides='" + times(256, "# ") + "'/>")),
               "too many pairs of allied or neutral sides; the most is 1000000");
}

TEST_CASE("a load tells of 100 errors, and stops if there are more") {
    Stage stage;
    for (const char* fault :
         {"<Nonsense/>\n", "<Object name='O#' x='1' z='no'/>\n",
          "<Spawn count='0'><Name>S#</Name><Character>C#</Character></Spawn>\n",
          "<Spawn count='0'><Name>S#</Name><Character>Adept</Character><Task target='T#'/></Spawn>\n"}) {
        CAPTURE(fault);
        CHECK(std::ranges::count(stage.refusal(times(20, fault)), '\n') == 19);
        CHECK(std::ranges::count(stage.refusal(times(5000, fault)), '\n') <= 100);
    }
    CHECK_FALSE(contains(stage.refusal(times(100, "<Object x='1' z='1'/>\n")), "more errors"));
    CHECK(stage.refusal(times(101, "<Object x='1' z='1'/>\n"))
              .ends_with("\nand more errors; a load stops after 100"));
}

TEST_CASE("a game meets the same limits, and its world is none the worse") {
    Stage stage;
    stage.load(with_character(stage, variables(1024)));
    auto options = defaults<ebt_npc_options>();
    const auto add = [&] { return refusal_of([&] { stage.world.add(options); }); };
    std::string name(513, 'a');
    options.name = name.c_str();
    check_says(add(), "too many bytes in a name; the most is 512");
    name.pop_back();
    stage.folder.write("characters/More.xml", character("<Variable name='another' max='1'/>"));
    options.character = "More";
    check_says(add(), "More.xml:1: too many variables; the most is 1024");
    options.character = "Own";
    CHECK(add() == "");

    const auto set_parameter = [&](size_t length) {
        auto behaviour = defaults<ebt_behaviour_options>();
        behaviour.name = "Patrol";
        const std::string parameter = "checkEvery=" + std::string(length - 1, '0') + '1';
        const char* const text = parameter.c_str();
        behaviour.parameters = &text;
        behaviour.parameter_count = 1;
        return refusal_of([&] { stage.world.set_behaviour(stage.world.find("Ada"), &behaviour); });
    };
    check_says(set_parameter(65'537), R"("checkEvery" has too many bytes in a value; the most is 65536)");
    CHECK(set_parameter(65'536) == "");

    auto ground = defaults<ebt_ground_source>();
    ground.width = 10'000;
    ground.depth = 10'001;
    auto load = defaults<ebt_load_options>();
    load.ground = &ground;
    check_says(refusal_of([&] { stage.world.load(load); }), "too many cells in a map; the most is 100000000");
    stage.run(1);
}

} // namespace ebertan::test
