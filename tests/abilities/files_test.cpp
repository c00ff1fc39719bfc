#include "abilities/ring.hpp"

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(Ring, "an ability that makes no sense is refused, with its line and the cause") {
    const std::map<std::string, std::string> causes{
        {R"(<Action name="A" cone="90" damage="1"/>)", R"(cone needs the attribute "radius")"},
        {R"(<Action name="A" radius="2" heal="1"/>)", "an area needs damage"},
        {R"(<Action name="A" radius="2" cone="9" speed="3" damage="1"/>)", "a cone has no missile"},
        {R"(<Action name="A" radius="2" hits="enemys" damage="1"/>)", R"(did you mean "enemies"?)"},
        {R"(<Action name="A" cooldown="-1"/>)", "cooldown"},
        {R"(<Action name="A"><Status name="s"/></Action>)", "seconds"},
        {R"(<Action name="A"><Status name="s" seconds="1" blocks="move csat"/></Action>)",
         R"(did you mean "cast"?)"},
        {R"(<Status name="s" blocks=""/>)", "lists nothing"},
        {R"(<Status name="s"/><Status name="s"/>)", R"(there is already a status "s")"},
        {R"(<Status name="s"><Change variable="hp" amount="1"/></Status>)", "a status cannot change hp"},
    };
    for (const auto& [xml, cause] : causes) {
        arm("\n" + xml);
        const std::string message = refusal(fighter("Ann", {1, 1}, 1));
        INFO(message);
        CHECK(contains(message, "Own.xml:2: "));
        CHECK(contains(message, cause));
    }
}

TEST_CASE_FIXTURE(Ring, "a misspelt variable in a status gets a warning") {
    arm(R"(<Status name="s"><Change variable="defence" amount="1"/></Status>)");
    seat();
    CHECK(contains(log.at(0), R"(did you mean "defense"?)"));
}
