// The charts of the SCXML test framework. Beside each, a JSON file lists events and the active leaves after
// each.
#include "statecharts/scxml.hpp"
#include "statecharts/stepper.hpp"
#include "statecharts/troupe.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <functional>

namespace ebertan::test::charts {
namespace {

using Leaves = std::set<std::string>;
using Think = std::function<Leaves(const std::vector<std::string>& events)>;

bool lacks_published_charts() {
    return !std::filesystem::is_directory(shared_data("statecharts"));
}

std::set<std::filesystem::path> published_charts() {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(shared_data("statecharts"))) {
        if (entry.path().extension() == ".scxml") {
            files.insert(entry.path());
        }
    }
    CHECK(files.size() == 70);
    return files;
}

void check_published_steps(std::filesystem::path file, const Think& think) {
    INFO(file.string());
    const auto steps = nlohmann::json::parse(read_file(file.replace_extension(".json")));
    CHECK(think({}) == steps["initialConfiguration"].get<Leaves>());
    for (const nlohmann::json& step : steps["events"]) {
        CHECK(think({step["event"]["name"].get<std::string>()}) == step["nextConfiguration"].get<Leaves>());
    }
}

Leaves leaves_among(const std::vector<std::pair<std::string, uint32_t>>& states) {
    Leaves leaves;
    for (size_t index = 0; index < states.size(); ++index) {
        if (index + 1 == states.size() || states[index + 1].second <= states[index].second) {
            leaves.insert(states[index].first);
        }
    }
    return leaves;
}

} // namespace

TEST_CASE_FIXTURE(Troupe,
                  "machines step as the published charts say" * doctest::skip(lacks_published_charts())) {
    for (const std::filesystem::path& file : published_charts()) {
        cast(read_scxml(file), 1);
        const ebt_npc actor = world.npcs().front().npc;
        check_published_steps(file, [&](const std::vector<std::string>& kinds) {
            for (const std::string& kind : kinds) {
                tell(actor, kind);
            }
            world.tick();
            return leaves_among(active_in(actor));
        });
    }
}

TEST_CASE("the obvious stepper steps as the published charts say" * doctest::skip(lacks_published_charts())) {
    for (const std::filesystem::path& file : published_charts()) {
        const Chart chart = read_scxml(file);
        Stepper stepper(chart);
        check_published_steps(file, [&](const std::vector<std::string>& kinds) {
            stepper.think(0, kinds);
            Leaves leaves;
            for (const Id id : stepper.active()) {
                if (chart.nodes[id].states.empty()) {
                    leaves.insert(chart.nodes[id].name);
                }
            }
            return leaves;
        });
    }
}

} // namespace ebertan::test::charts
