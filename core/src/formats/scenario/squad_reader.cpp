#include "formats/scenario/squad_reader.hpp"

#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"

#include <fmt/format.h>

namespace ebertan::core {

void read_squads(const XmlElement& root, ScenarioDefinition& scenario, Diagnostics& diagnostics) {
    std::vector<std::string> names;
    std::map<std::string, uint64_t> sizes;
    for (const XmlElement& element : root.children("Squad", limits::squads)) {
        SquadDefinition& squad = scenario.squads.emplace_back();
        element.attribute("name").read(squad.name);
        element.attribute("formation").read(squad.rules.formation);
        element.attribute("spacing").read(squad.rules.spacing);
        element.attribute("tokens").read(squad.rules.tokens);
        element.attribute("tokenSeconds").read(squad.rules.token_seconds);
        if (!sizes.try_emplace(squad.name).second && !squad.name.empty()) {
            element.error(fmt::format(R"(there is already a squad named "{}")", squad.name));
        }
        names.push_back(squad.name);
    }
    for (const GroupDefinition& group : scenario.groups) {
        if (group.squad.empty()) {
            continue;
        }
        stop_if_flooded(diagnostics);
        if (const auto size = sizes.find(group.squad); size == sizes.end()) {
            diagnostics.error(group.squad_source,
                              names.empty()
                                  ? fmt::format(R"(the scenario has no <Squad name="{}"/>)", group.squad)
                                  : unknown_name("squad", group.squad, names));
        } else {
            limits::squad_members.check(size->second += group.count, group.squad_source);
        }
    }
}

} // namespace ebertan::core
