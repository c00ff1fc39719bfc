#include "roster/npc_names.hpp"

#include <map>
#include <random>

#include <doctest/doctest.h>

using namespace ebertan::core;

TEST_CASE("names are found as in a plain map, through any coming and going") {
    constexpr NpcIndex most = 60;
    std::mt19937 random(1);
    NpcNames names;
    std::map<std::string, NpcIndex> plain;
    std::vector<std::string> borne(most);
    for (uint32_t round = 0; round < 20000; ++round) {
        const auto npc = static_cast<NpcIndex>(random() % most);
        const std::string name = std::string(10 + random() % 6, 'W') + std::to_string(random() % 40);
        REQUIRE(names.find(name) == (plain.contains(name) ? plain[name] : nobody));
        if (!borne[npc].empty()) {
            REQUIRE(names[npc] == borne[npc]);
            names.remove(npc);
            plain.erase(borne[npc]);
            borne[npc].clear();
        } else if (plain.emplace(name, npc).second) {
            names.add(npc, name);
            borne[npc] = name;
        }
        REQUIRE(names.count() == plain.size());
    }
}
