#include "drawing_board.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

class JsonBoard : public DrawingBoard {
public:
    // The members start on line 1.
    ScenarioDefinition open_json(const std::string& members) {
        folder.write("level.tmj",
                     R"({"width":3, "height":2, "tilewidth":16, "tileheight":8, )" + members + '}');
        return read("<Map tiled='level.tmj'><Terrain name='plain'/><Terrain name='water'/><Terrain "
                    "name='forest'/></Map>");
    }

    std::string refusal(const std::string& members) {
        open_json(members);
        return errors();
    }

    std::string sets = R"("tilesets":[{"firstgid":1, "source":"tiles.tsx"}], )";
};

using Kinds = std::vector<TerrainKind>;

} // namespace

TEST_CASE_FIXTURE(JsonBoard, "a JSON map's layers may be arrays, Base64 or chunks, and in groups") {
    for (
        const std::string layers :
        {R"("layers":[{"data":[1, 2147483650, 0, 3, 1, 2], "type":"tilelayer", "x":0, "y":0, "visible":false}])",
         R"("layers":[{"type":"imagelayer", "image":"sky.png"}, {"type":"group", "layers":[{"type":"tilelayer",
             "compression":"zlib", "data":"eJxjZGBgYGJgaABSDMxAzMjAkADkfwAAC9wB2g==", "encoding":"base64"}]}])",
         R"("infinite":true, "layers":[{"type":"tilelayer", "startx":-16, "width":32, "height":16, "chunks":[
             {"data":[0,1,0,3], "x":-2, "y":0, "width":2, "height":2},
             {"data":[2,0,1,2], "x":0, "y":0, "width":2, "height":2}]}])"}) {
        CHECK(open_json(sets + layers).map.painted == Kinds{1, 2, 0, 0, 1, 2});
        CHECK(errors() + warnings() == "");
    }
}

TEST_CASE_FIXTURE(JsonBoard, "a JSON map's objects have their shapes, classes and typed properties") {
    const ScenarioDefinition scenario = open_json(sets + R"("layers":[{"type":"objectgroup", "objects":[
        {"id":1, "name":"Ann", "type":"NPC", "point":true, "x":24.5, "y":1.2e1, "properties":[
            {"name":"Character", "type":"string", "value":"Adept"}, {"name":"FSM", "value":"GuardFSM"},
            {"name":"Parameters", "type":"class", "propertytype":"Post", "value":{"leash":8}},
            {"name":"Task", "type":"object", "value":2}, {"name":"Task.loop", "type":"bool", "value":true},
            {"name":"loot", "type":"list", "value":[{"type":"int", "value":1}]}, {"name":"none", "value":null}]},
        {"id":2, "x":8, "y":4, "polyline":[{"x":0, "y":0}, {"x":32, "y":8}]},
        {"id":3, "name":"well", "class":"Object", "ellipse":true, "width":32, "height":16},
        {"id":4, "type":"Obstacle", "ellipse":false, "properties":[{"name":"height", "value":2.5}]},
        {"id":5, "text":{"text":"Ambush here"}}]}])");
    REQUIRE(errors() + warnings() == "");
    const GroupDefinition& ann = scenario.groups.at(0);
    CHECK(ann.position == Cell{1, 1});
    CHECK(ann.behaviour.value_or(BehaviourDefinition()).parameters.at(0).text == "8");
    CHECK((ann.tasks.at(0).loops && ann.tasks.at(0).places.at(1).cell == Cell{2, 1}));
    CHECK((scenario.objects.at(0).radius == 1 && scenario.map.obstacles.at(0).height == 2.5F));
}

TEST_CASE_FIXTURE(JsonBoard, "an XML map may use JSON tilesets and templates, in the old layout too") {
    folder.write("kit/brain.lua", "");
    folder.write("kit/guard.tj", R"({"type":"template", "tileset":{"firstgid":1, "source":"../more.tsj"},
        "object":{"gid":3, "properties":{"Script":"brain.lua"}, "propertytypes":{"Script":"file"}}})");
    for (const char* tiles :
         {R"("tiles":[{"id":0, "type":"water"}, {"id":1, "properties":[{"name":"terrain", "value":"forest"}]},
                      {"id":2, "type":"NPC", "properties":[{"name":"Character", "value":"Adept"}]}])",
          R"("tileproperties":{"1":{"terrain":"forest"}, "2":{"Character":"Adept"}},
             "tiles":{"0":{"type":"water", "terrain":[0,0,0,0]}, "2":{"type":"NPC"}})"}) {
        folder.write("more.tsj", std::string(R"({"tilewidth":16, "tileheight":8, )") + tiles + '}');
        const ScenarioDefinition scenario =
            open("<tileset firstgid='9' source='more.tsj'/>" + layer("9,10,0,0,0,0") +
                 "<objectgroup><object name='Ann' template='kit/guard.tj' x='32' y='16'/></objectgroup>");
        REQUIRE(errors() + warnings() == "");
        CHECK(scenario.map.painted == Kinds{1, 2, 0, 0, 0, 0});
        CHECK(scenario.groups.at(0).position == Cell{2, 1});
        CHECK(scenario.groups.at(0).behaviour.value_or(BehaviourDefinition()).name == "kit/brain.lua");
    }
}

TEST_CASE_FIXTURE(JsonBoard, "a fault in a JSON file is told with its line") {
    CHECK(refusal("\n\n\"layers\":[,]").starts_with("level.tmj:3: this is not JSON: unexpected ','"));
    CHECK(refusal(R"("type":"tileset")") == R"(level.tmj:1: this must be a Tiled map, but it is a "tileset")");
    CHECK(refusal("\"layers\":[{\n\"offsetx\":1e30\n}]").starts_with("level.tmj:2: offsetx"));
    CHECK(refusal("\"layers\":[{\n\"data\":[1,1]}]") ==
          "level.tmj:2: this layer has 2 tiles, but its size calls for 6");
    CHECK(refusal(sets +
                  R"("layers":[{"type":"objectgroup", "objects":[{"name":"Ann", "gid":4, "y":8, "properties":[
        {"name":"Side", "value":-1}]}]}])")
              .starts_with(R"(level.tmj:2: Side "-1" is out of range)"));
    CHECK(refusal(R"("class":"a\u0000")") == R"(level.tmj:1: a text may not hold \u0000)");
}

TEST_CASE_FIXTURE(JsonBoard, "a JSON file has the limits of an XML file") {
    const auto nested = [](size_t levels) {
        return "\"a\":" + std::string(levels, '[') + std::string(levels, ']');
    };
    CHECK(refusal(nested(63)) == "");
    CHECK(refusal(nested(64)) == "level.tmj:1: too many levels of arrays and objects; the most is 64");
    CHECK(contains(refusal("\"a\":\"" + std::string(65'537, 'a') + '"'), "too many bytes in a value"));
    CHECK(contains(refusal('"' + std::string(513, 'a') + "\":1"), "too many bytes in a name"));
}
