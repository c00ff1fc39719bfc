#include "assembly/lasting_scripts.hpp"

#include "foundation/spelling.hpp"
#include "foundation/values.hpp"

#include <set>

namespace ebertan::core {
namespace {

// The folders count among the world's readings, so that a file that comes or goes is noticed.
std::vector<std::filesystem::path> lasting_files(const Files& files, const Source& asker) {
    std::vector<std::filesystem::path> found;
    std::set<std::string> names;
    for (const std::filesystem::path& root : files.roots()) {
        const std::optional<std::filesystem::path> folder = files.locate(root / lasting_folder, asker);
        if (!folder) {
            files.note_missing(root / lasting_folder);
            continue;
        }
        files.note(*folder);
        for (const std::string& name : files.list(*folder)) {
            if (!name.starts_with('.') && names.insert(lower_case(name)).second) {
                found.push_back(*folder / path_from_utf8(name));
            }
        }
    }
    return found;
}

} // namespace

std::vector<LastingScript> find_lasting_scripts(const Content& content, Diagnostics& diagnostics) {
    std::vector<LastingScript> scripts;
    if (content.recipe.bare_map) {
        return scripts;
    }
    const ScenarioDefinition& scenario = content.scenario;
    diagnostics.attempt([&] {
        for (const std::filesystem::path& file : lasting_files(content.files, scenario.source)) {
            if (!loader_taking({to_utf8(file.extension())}, content.catalog)) {
                continue;
            }
            HooksDefinition definition{scenario.source, to_name(file.filename()), file,
                                       scenario.lasting_engine};
            const Found<ebt_loader> loader = loader_for(definition, content.catalog, content.files);
            definition.source = {to_utf8(file)};
            scripts.push_back({std::move(definition), loader});
        }
    });
    return scripts;
}

} // namespace ebertan::core
