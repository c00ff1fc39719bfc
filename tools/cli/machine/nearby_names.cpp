#include "machine/nearby_names.hpp"

#include "installed.hpp"
#include "output/text.hpp"
#include "setup_call.hpp"
#include "utf8_path.hpp"

#include <ebertan/plugin/setup.hpp>

#include <algorithm>

namespace ebertan::cli {
namespace {

// Where names of one kind are declared.
struct Declarations {
    const char* folder;
    const char* root;
    const char* element;
};

// A name that is there in another letter case stays as it is.
void add_declared(const ebt_host* host, const std::filesystem::path& file, const Declarations& declarations,
                  std::vector<std::string>& names) {
    const auto* reader = static_cast<const ebt_xml_reader*>(host->extension(host, EBT_EXTENSION_XML));
    ebt_xml* root = reader->open(host, file.string().c_str(), declarations.root);
    if (root == nullptr) {
        return;
    }
    for (const Xml& element : Xml(*reader, root).children(declarations.element)) {
        const std::string name = element.text("name");
        if (!name.empty() && std::ranges::find(names, lower_case(name), lower_case) == names.end()) {
            names.push_back(name);
        }
    }
}

std::vector<std::string> with_declared(std::vector<std::string> names, const std::filesystem::path& home,
                                       const Declarations& declarations) {
    SetupCall survey([&](const ebt_host* host) {
        for (const std::filesystem::path& root : {home, config_folder()}) {
            const std::filesystem::path folder = root / declarations.folder;
            const std::string listed = folder.string();
            for (uint32_t index = 0; const char* file = host->list_files(host, listed.c_str(), index);
                 ++index) {
                if (lower_case(file).ends_with(".xml")) {
                    add_declared(host, folder / utf8_path(file), declarations, names);
                }
            }
        }
    });
    World world({.size = sizeof(ebt_world_options), .no_libraries = 1});
    survey.run_in(world); // what is wrong with these files is no fault of a machine
    return names;
}

} // namespace

std::vector<std::string> nearby_variables(const std::filesystem::path& folder) {
    return with_declared({"hp", "mana", "energy", "level", "power", "defense", "live", "kill"}, folder,
                         {"characters", "NPC", "Variable"});
}

std::vector<std::string> nearby_actions(const std::filesystem::path& folder) {
    return with_declared({}, folder, {"actions", "Actions", "Action"});
}

} // namespace ebertan::cli
