#include "server/new_names.hpp"

#include "output/text.hpp"
#include "server/disk.hpp"
#include "server/refusal.hpp"

#include <fmt/format.h>

namespace ebertan::studio {
namespace {

[[noreturn]] void refuse(const std::string& cause) {
    throw Refusal(HttpStatus::Forbidden, cause + ". Choose another name");
}

std::string stem_of(const std::filesystem::path& file) {
    const std::u8string stem = file.stem().u8string();
    return {stem.begin(), stem.end()};
}

// <FSM> and --swap take a library's behaviour first, then a machine, and only then a script or a tree.
void check_other_kinds(const NewName& wanted, const cli::ReviewSettings& settings) {
    const std::string name = wanted.path.name();
    for (const std::string& behaviour : wanted.behaviours) {
        if (cli::lower_case(behaviour) == cli::lower_case(name)) {
            refuse(fmt::format("{} is the name of a plugin's behaviour", behaviour));
        }
    }
    if (const auto script = cli::file_found("scripts", name, settings)) {
        refuse(fmt::format("It would hide the script {}", stem_of(*script)));
    }
    if (const auto tree = cli::file_found(tree_kind.folder, wanted.path.in_folder, settings)) {
        refuse(fmt::format("It would hide the tree {}", stem_of(*tree)));
    }
}

} // namespace

void check_new_name(const NewName& wanted, const ProjectFolder& folder, const cli::ReviewSettings& settings) {
    const DocumentKind& kind = *wanted.path.kind;
    const std::filesystem::path own = folder.file_of(wanted.path);
    const auto found =
        std::filesystem::exists(own) ? own : cli::file_found(kind.folder, wanted.path.in_folder, settings);
    if (!found) {
        if (!wanted.path.is_tree() && !wanted.is_copy_of_namesake) {
            check_other_kinds(wanted, settings);
        }
    } else if (!kind.is_kind_of(*found)) {
        refuse(fmt::format("{}/{}.xml is not a {}: it may hold a behaviour's settings", kind.folder,
                           stem_of(*found), kind.word));
    } else if (*found != own && (!wanted.is_copy_of_namesake || is_within(*found, own.parent_path()))) {
        refuse(fmt::format("There is a {} named {} already", kind.word, stem_of(*found)));
    }
}

} // namespace ebertan::studio
