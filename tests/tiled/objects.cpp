#include "drawing_board.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

const std::string adept = property("Character", "Adept");

// On a line of its own.
std::string object(const std::string& attributes, const std::string& list = "", const std::string& shape = "") {
    return "<object " + attributes + ">" + properties(list) + shape + "</object>\n";
}

class Level : public DrawingBoard {
public:
    Level() { grid = "width='20' height='20'"; }

    ScenarioDefinition place(const std::string& objects, const std::string& elements = "") {
        return open("<objectgroup>" + objects + "</objectgroup>", elements);
    }

    std::string refusal(const std::string& objects, const std::string& elements = "") {
        place(objects, elements);
        return errors();
    }

    Cell cell_of(const std::string& attributes, const std::string& shape = "") {
        const ScenarioDefinition scenario = place(object("name='Ann' type='NPC' " + attributes, adept, shape));
        CHECK(errors().empty());
        return scenario.groups.at(0).position.value_or(Cell{-1, -1});
    }
};

bool is_area(const Area& area, Cell corner, int32_t width, int32_t depth) {
    return area.corner == corner && area.width == width && area.depth == depth;
}

} // namespace

TEST_CASE_FIXTURE(Level, "an NPC stands where its shape is drawn") {
    CHECK(cell_of("x='47.9' y='16'", "<point/>") == Cell{2, 2});
    CHECK(cell_of("x='16' y='8' width='48' height='24'") == Cell{2, 2});
    CHECK(cell_of("x='64' y='8' width='24' height='48' rotation='90'", "<ellipse/>") == Cell{2, 2});
    CHECK(cell_of("gid='3' x='32' y='24'") == Cell{2, 2});
    CHECK(cell_of("gid='2147483651' x='32' y='24' width='16' height='24'") == Cell{2, 2});
    CHECK(cell_of("gid='3' x='48' y='16' width='16' height='8' rotation='180'") == Cell{2, 2});
    folder.write("tiles.tsx", "<tileset tilewidth='16' tileheight='8' objectalignment='topright'/>");
    CHECK(cell_of("gid='3' x='48' y='16'") == Cell{2, 2});
}

TEST_CASE_FIXTURE(Level, "objects move with their layer and its groups") {
    const ScenarioDefinition scenario =
        open("<group offsetx='16'><objectgroup offsetx='32' offsety='-8' visible='0'>" +
             object("name='Ann' gid='4' x='0' y='24'") + "</objectgroup></group>");
    CHECK(scenario.groups.at(0).position == Cell{3, 1});
}

TEST_CASE_FIXTURE(Level, "properties say what the elements of an NPC do") {
    const ScenarioDefinition scenario = place(object(
        "name='Ann' class='npc'",
        adept + property("actions", "Spells") + property("side", "3", "int") + property("FSM.every", "5") +
            property("FSM", "GuardFSM") + property("Heading", "90") + property("Respawn.seconds", "1,5") +
            property("Mover", "") + property("game.portrait", "ann.png") +
            "<property name='Parameters' type='class'>" + properties(property("leash", "8")) + "</property>"));
    REQUIRE(errors() == "");
    const GroupDefinition& ann = scenario.groups.at(0);
    const BehaviourDefinition behaviour = ann.behaviour.value_or(BehaviourDefinition());
    CHECK((ann.name == "Ann" && ann.side == 3U && ann.heading == 90 && ann.respawn_seconds == 1.5F &&
           ann.actions));
    CHECK((behaviour.name == "GuardFSM" && behaviour.every == 5));
    CHECK((behaviour.parameters.at(0).name == "leash" && behaviour.parameters.at(0).text == "8"));
}

TEST_CASE_FIXTURE(Level, "an object's own properties come before its template's, and those before its tile's") {
    folder.write("kit/guard.tx",
                 "<template><tileset firstgid='11' source='../tiles.tsx'/>" +
                     object("name='Guard' gid='14'", property("Side", "8") + property("Heading", "90")) +
                     "</template>");
    const ScenarioDefinition scenario =
        place(object("name='Ann' gid='4' y='8'") + object("template='kit/guard.tx' x='16' y='8'") +
              object("name='Bo' template='kit/guard.tx' x='32' y='8'", property("side", "9")));
    REQUIRE(errors() == "");
    CHECK(scenario.groups.at(0).side == 7U);
    CHECK((scenario.groups.at(1).side == 8U && scenario.groups.at(1).name == "Guard"));
    CHECK((scenario.groups.at(2).side == 9U && scenario.groups.at(2).heading == 90));
    CHECK(scenario.groups.at(2).position == Cell{2, 0});
    CHECK(contains(refusal(object("template='kit/gard.tx'")), R"(did you mean "kit/guard.tx"?)"));
}

TEST_CASE_FIXTURE(Level, "an area is the cells whose middles it covers") {
    const ScenarioDefinition scenario =
        place(object("name='Wolf' type='Spawn' x='20' y='13' width='56' height='18'",
                     adept + property("share", "1")) +
                  object("type='Obstacle' x='160' y='80' width='8' height='32' rotation='90'",
                         property("height", "3")) +
                  object("type='Obstacle' x='30' y='7'", property("height", "3"), "<point/>"),
              "<Population npcs='5'/>");
    REQUIRE(errors() == "");
    CHECK(scenario.groups.at(0).count == 5);
    CHECK(is_area(scenario.groups.at(0).area.value_or(Area()), {1, 2}, 4, 2));
    CHECK(is_area(scenario.map.obstacles.at(0).area, {8, 10}, 2, 1));
    CHECK(is_area(scenario.map.obstacles.at(1).area, {1, 0}, 1, 1));
}

TEST_CASE_FIXTURE(Level,
                  "a story object takes its radius from its shape, and the scenario's tasks can name it") {
    const ScenarioDefinition scenario =
        place(object("name='well' type='Object' x='16' y='8' width='80' height='40'", "", "<ellipse/>") +
                  object("name='gate' type='Object' width='80' height='40'", property("radius", "1")),
              npc("Ann", "<Task><Place object='well'/></Task>"));
    REQUIRE(errors() == "");
    CHECK((scenario.objects.at(0).radius == 2.5F && scenario.objects.at(1).radius == 1));
    CHECK(scenario.groups.at(0).tasks.at(0).places.at(0).cell == Cell{3, 3});
}

TEST_CASE_FIXTURE(Level, "a property that refers to an object gives its places or its name") {
    const ScenarioDefinition scenario =
        place(object("id='1' name='Ann' gid='4' y='8'",
                     property("Task", "4", "object") + property("Task.loop", "true") +
                         property("FSM", "GuardFSM") + property("Parameters.round", "4", "object")) +
              object("id='2' name='Bo' gid='4' y='16'", property("Task", "1", "object")) +
              object("id='3' name='Cy' gid='4' y='24'", property("Task", "5", "object")) +
              object("id='4' x='40' y='20'", "", "<polyline points='0,0 32,0 -16,16.5'/>") +
              object("id='5' name='well' type='Object'"));
    REQUIRE(errors() == "");
    const TaskDefinition& round = scenario.groups.at(0).tasks.at(0);
    CHECK((round.loops && round.places.size() == 3 && round.places.at(2).cell == Cell{1, 4}));
    CHECK(scenario.groups.at(0).behaviour.value_or(BehaviourDefinition()).parameters.at(0).text ==
          "2 2; 4 2; 1 4");
    CHECK(scenario.groups.at(1).tasks.at(0).target == "Ann");
    CHECK(scenario.groups.at(2).tasks.at(0).places.at(0).object == 0U);
}

TEST_CASE_FIXTURE(Level, "the game's own objects are left alone, even if they share a name with ours") {
    const ScenarioDefinition scenario =
        place(object("name='note'", "", "<text>Ambush here</text>") +
              object("type='Chest'", adept + property("height", "5")) +
              object("", property("height", "3") + property("", "x")) + object("name='Ann' type='NPC'") +
              object("name='Bo' type='npc'", property("script", "shop.txt")) +
              object("name='Cy' type='NPC'", property("Script", "shop.txt") + property("Portrait", "cy.png")) +
              object("name='rats' type='Spawn'", property("count", "5") + property("monster", "rat")) +
              object("type='obstacle'", property("weight", "5"), "<polygon points='0,0 1,1'/>") +
              object("type='Object'") + object("name='barrel' type='object'") +
              object("name='barrel' type='object'") + object("type='NPCs'") +
              object("name='Di' type='NPC'", adept + property("ebertan", "false")) +
              object("id='1' width='-5' x='nan' gid='99'", property("key", "1") + property("Key", "2")) +
              object("id='1' type='door' template='gone.tx'", "", "<polyline points=''/>"));
    CHECK(errors() == "");
    CHECK(warnings() == "");
    CHECK((scenario.groups.empty() && scenario.objects.empty() && scenario.map.obstacles.empty()));
}

TEST_CASE_FIXTURE(Level, "our objects may have properties that are the game's own") {
    const std::string more = property("name", "Annie") + property("size", "2") + property("loot.gold", "5");
    const ScenarioDefinition scenario = place(
        object("name='Ann' type='npc'", adept + more + property("count", "3")) +
        object("name='well' type='object'", more) + object("type='obstacle'", more + property("Height", "2")));
    REQUIRE(errors() == "");
    CHECK(warnings() == "");
    CHECK((scenario.groups.at(0).name == "Ann" && scenario.objects.at(0).name == "well"));
    CHECK(scenario.map.obstacles.at(0).height == 2);
}

TEST_CASE_FIXTURE(Level, "a likely typo for one of our names gets a warning") {
    CHECK(refusal(object("type='Spwan'") + object("name='Ann'", adept) +
                  object("name='Bo' gid='4' y='8'", property("Haeding", "3")) +
                  object("name='well' type='Object'", property("raduis", "1"))) == "");
    CHECK(warnings() == R"(level.tmx:1: unknown class "Spwan"; did you mean "Spawn"?
level.tmx:2: this object has a Character, but no class; did you mean "NPC"?
level.tmx:3: unknown property "Haeding"; did you mean "Heading"?
level.tmx:4: unknown property "raduis"; did you mean "radius"?
)");
}

TEST_CASE_FIXTURE(Level, "a damaged template or line matters only to an object of ours") {
    folder.write("torn.tx", "<template><object></template>");
    place(object("type='door' template='torn.tx'") + object("type='fence'", "", "<polygon/>"));
    CHECK(contains(refusal(object("type='NPC' template='torn.tx'")), "torn.tx:1: "));
}

TEST_CASE_FIXTURE(Level, "a file property leads from the map, the template or the tileset that holds it") {
    for (const char* name :
         {"scripts/brain.lua", "brain.lua", "kit/brain.lua", "art/brain.lua", "scripts/only.lua"}) {
        folder.write(name, "");
    }
    folder.write("kit/Adept.xml", read_file(sample("characters/Adept.xml")));
    const std::string brain = property("Script", "brain.lua", "file");
    folder.write("kit/guard.tx", "<template>" +
                                     object("type='NPC'", brain + property("Character", "Adept.xml", "file")) +
                                     "</template>");
    folder.write("art/people.tsx",
                 "<tileset><tile id='0' type='NPC'>" + properties(adept + brain) + "</tile></tileset>");
    const ScenarioDefinition scenario = open(
        "<tileset firstgid='9' source='art/people.tsx'/><objectgroup>" +
        object("name='Ann' type='NPC'", adept + brain) + object("name='Bo' template='kit/guard.tx'") +
        object("name='Cy' gid='9'") + object("name='Di' type='NPC'", adept + property("Script", "brain.lua")) +
        object("name='Ed' type='NPC'", adept + property("Script", "only.lua", "file")) + "</objectgroup>");
    REQUIRE(errors() == "");
    std::string scripts;
    for (const GroupDefinition& group : scenario.groups) {
        const std::filesystem::path script = group.behaviour.value_or(BehaviourDefinition()).script;
        scripts += to_utf8(script.lexically_normal().lexically_relative(folder.path())) + ' ';
    }
    CHECK(scripts == "brain.lua kit/brain.lua art/brain.lua scripts/brain.lua scripts/only.lua ");
    CHECK(scenario.characters.at(scenario.groups.at(1).character).source.file.ends_with("kit/Adept.xml"));
}

TEST_CASE_FIXTURE(Level,
                  "on an isometric map, a cell is a tile's height, and a tile stands on its bottom corner") {
    grid += " orientation='isometric'";
    CHECK(cell_of("x='28' y='44'", "<point/>") == Cell{3, 5});
    CHECK(cell_of("gid='3' x='32' y='48' width='16' height='40'") == Cell{3, 5});
    const ScenarioDefinition scenario =
        place(object("type='Obstacle' x='8' y='16' width='32' height='8'", property("height", "3")) +
              object("type='Obstacle' gid='3' x='32' y='48' width='32' height='40'", property("height", "3")) +
              object("name='well' type='Object' width='32' height='32'", "", "<ellipse/>"));
    REQUIRE(errors() == "");
    CHECK(is_area(scenario.map.obstacles.at(0).area, {1, 2}, 4, 1));
    CHECK(is_area(scenario.map.obstacles.at(1).area, {2, 4}, 2, 2));
    CHECK(scenario.objects.at(0).radius == 2);
}

TEST_CASE_FIXTURE(Level, "the faults of all objects are reported together, each on its line") {
    const std::string all = refusal(
        object("name='Al' type='npc'", property("Charactor", "Adept")) +
            object("name='Ann' type='NPC'", property("Side", "1")) +
            object("name='Bo' gid='4'", property("Respawn.secnods", "3")) +
            object("name='Cy' gid='4'", property("Side", "-1")) +
            object("name='Di' gid='4'", property("Task", "77", "object")) +
            object("type='Spawn' width='9' height='9'", adept, "<ellipse/>") +
            object("type='Obstacle' width='9' height='9' rotation='30'", property("height", "1")) +
            object("type='NPC'", adept, "<polygon points='0,0 1,1'/>") + object("name='Ed' gid='4'") +
            object("id='5' gid='4' width='-1'") + object("id='5' type='Obstacle'", property("hieght", "1")) +
            object("name='well' type='Object'") + object("name='Flo' gid='4'", property("Task", "home")) +
            object("name='Gus' gid='4'", property("Task", "5", "object")) +
            object("name='Hal' type='NPC'", adept + property("character", "Adept")) +
            object("name='Ida' type='npc'", property("ebertan", "true")),
        npc("Ed") + "<Object name='well' x='1' z='1'/>");
    for (const char* expected :
         {R"(:1: unknown element "Charactor"; did you mean "Character"?)", ":2: <NPC> needs a <Character>",
          R"(:3: unknown attribute "secnods"; did you mean "seconds"?)", R"(:4: Side "-1" is out of range)",
          R"(:5: Task refers to the object "77", which does not exist)",
          R"(:6: the shape "ellipse" is not supported)", ":7: a rotated area is not supported",
          ":8: a polygon is not supported", R"(:9: the name "Ed" is already taken, on line 1 of scenario.xml)",
          R"(:10: width "-1" is out of range)", R"(:11: unknown attribute "hieght"; did you mean "height"?)",
          R"(:12: there is already an object "well" (line 2 of scenario.xml))",
          ":13: the property Task must be of the type", R"(:14: Task refers to the object "5", but several)",
          R"(:15: the property "Character" is repeated)", ":16: <NPC> needs a <Character>"}) {
        CHECK_MESSAGE(contains(all, std::string("level.tmx") + expected), std::string(expected), " is not in\n",
                      all);
    }
}

TEST_CASE_FIXTURE(Level, "a small map cannot ask for a vast level by using a template again and again") {
    folder.write("big.tx",
                 "<template>" + object("", property("game.notes", std::string(60'000, 'a'))) + "</template>");
    std::string objects;
    for (int count = 0; count < 3000; ++count) {
        objects += "<object template='big.tx'/>";
    }
    CHECK(refusal(objects).starts_with("level.tmx: the objects come to more than 128 MiB"));
}

TEST_CASE_FIXTURE(Level, "a list is refused by name, unless it is the game's own") {
    const auto with_list = [](const std::string& name) {
        return object("name='Ann' type='NPC'",
                      adept + "<property name='" + name + "' type='list'><item value='1'/></property>");
    };
    CHECK(refusal(with_list("Parameters.hours"))
              .starts_with(R"(level.tmx:1: Parameters.hours is of the type "list")"));
    CHECK(refusal(with_list("game.loot")) == "");
}

TEST_CASE_FIXTURE(Level, "an object may have 256 properties, and a line 1,024 points") {
    std::string list;
    for (int count = 0; count < 256; ++count) {
        list += property("game." + std::to_string(count), "1");
    }
    CHECK(refusal(object("", list)) == "");
    CHECK(refusal(object("", list + property("game.more", "1"))) ==
          "level.tmx:1: this has more than 256 properties");

    std::string points;
    for (int count = 0; count < 1024; ++count) {
        points += "1,1 ";
    }
    const std::string walker = object("name='Ann' gid='4' y='8'", property("Task", "1", "object"));
    CHECK(refusal(walker + object("id='1'", "", "<polyline points='" + points + "'/>")) == "");
    CHECK(refusal(walker + object("id='1'", "", "<polyline points='" + points + "1,1'/>"))
              .ends_with("from 1 to 1024 points"));
}
