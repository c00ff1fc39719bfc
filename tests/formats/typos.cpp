#include "formats/desk.hpp"
#include "foundation/spelling.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

std::string suggestion_for(std::string_view name, const std::vector<std::string>& names) {
    const std::optional<size_t> nearest = nearest_name(name, names);
    return nearest ? names[*nearest] : "";
}

} // namespace

TEST_CASE("a suggestion is near in what follows a shared prefix, or is absent") {
    const std::vector<std::string> functions{"ff_GoTo", "ff_Flee", "ff_FollowTask"};
    CHECK(suggestion_for("ff_Folow", functions) == "");
    CHECK(suggestion_for("ff_FolowTsak", functions) == "ff_FollowTask");
    CHECK(suggestion_for("ff_GoTwo", functions) == "ff_GoTo");
    CHECK(suggestion_for("f_flee", functions) == "ff_Flee");
    CHECK(suggestion_for("levels/north/cave", {"levels/north/hill"}) == "");
    CHECK(suggestion_for("w", {"x", "z"}) == "");
    CHECK(suggestion_for("Z", {"x", "z"}) == "z");
}

TEST_CASE("only the same name in another letter case is as near as the name itself") {
    CHECK(suggestion_for("ŻÓŁW", {"żółw", "ŻÓŁW"}) == "żółw");
    CHECK(suggestion_for("ŻÓŁW", {"żółć", "ŻÓŁW"}) == "ŻÓŁW");
    const std::string start(300, 'a');
    CHECK(suggestion_for(start + 'b', {start + 'c', start + 'b'}) == start + 'b');
}

TEST_CASE_FIXTURE(Desk, "whoever writes y is told of the ground's axes") {
    const std::string axes = "; the ground's axes are x and z";
    CHECK(errors_of(npc("A", "<Task><Place x='1' y='2'/></Task>")) == "scenario.xml:1: y is the height" + axes);
    CHECK(errors_of("<Object name='Well' x='1' y='0' z='2'/>").empty());
    CHECK(errors_of("<Map width='9' depth='9'><Obstacle x='1' y='2' z='2' height='1'/></Map>") ==
          R"(scenario.xml:1: unknown attribute "y")" + axes);
    CHECK(errors_of(
              "<NPC><Name>A</Name><Character>Adept</Character><Position><X>1</X>\n<Y>2</Y></Position></NPC>") ==
          "scenario.xml:2: y is the height" + axes);
}

TEST_CASE_FIXTURE(Desk, "a typo for what is required is one error") {
    const std::string rest = "<Character>Adept</Character></Spawn>";
    const std::vector<std::pair<std::string, std::string>> typos{
        {npc("A", "<Respawn secnds='1'/>"), R"(unknown attribute "secnds"; did you mean "seconds"?)"},
        {npc("A", "<Task><Plase x='1' z='1'/></Task>"), R"(unknown element "Plase"; did you mean "Place"?)"},
        {"<Spawn count='1'><Nmae>A</Nmae>" + rest, R"(unknown element "Nmae"; did you mean "Name"?)"},
        {"<Spawn count='1' name='A'>" + rest, R"("name" must be an element of <Spawn>, not an attribute)"},
        {"<Spawn cuont='1'><Name>A</Name>" + rest, R"(unknown attribute "cuont"; did you mean "count"?)"},
        {"<Map width='3' dpeth='3'/>", R"(unknown attribute "dpeth"; did you mean "depth"?)"}};
    for (const auto& [elements, error] : typos) {
        CHECK(errors_of(elements) == "scenario.xml:1: " + error);
    }
    CHECK(errors_of(npc("A", "<Respawn after='1'/>")) ==
          "scenario.xml:1: <Respawn> needs the attribute \"seconds\"\n"
          "scenario.xml:1: unknown attribute \"after\"; the choices are seconds");
}
