#include "server/project_folder.hpp"

#include "accents.hpp"
#include "file_kind.hpp"
#include "installed.hpp"
#include "output/text.hpp"
#include "server/disk.hpp"
#include "server/machine_text.hpp"
#include "server/refusal.hpp"
#include "whole_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ebertan::studio {

namespace fs = std::filesystem;

namespace {

constexpr const char* machines_word = "machines";
constexpr std::string_view machine_prefix = "machines/";

bool has_xml_extension(const fs::path& file) {
    return cli::lower_case(file.extension().string()) == ".xml";
}

// Windows' rules hold everywhere, as a project's files travel.
bool is_machine_file_name(const std::string& name) {
    constexpr size_t longest = 200;
    const auto is_forbidden = [](unsigned char letter) {
        return letter < ' ' ||
               std::string_view("\x7F/\\:*?\"<>|").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    return has_xml_extension(name) && name.size() <= longest && !name.starts_with('.') &&
           !name.starts_with(' ') && std::ranges::none_of(name, is_forbidden);
}

// A native plugin's settings lie in the same folder. A file with no root at all is a machine to be mended.
bool is_machine(const fs::path& file) {
    if (!is_machine_file_name(file.filename().string())) {
        return false;
    }
    const std::string root = cli::root_element_of(file);
    return root.empty() || root == "machine";
}

fs::path installed_machines() {
    return cli::config_folder() / machines_word;
}

std::string revision_of(std::string_view bytes) {
    return fmt::format("{}-{:016x}", bytes.size(), std::hash<std::string_view>()(bytes));
}

// Renaming a new file into place would get round the old one's permissions, and lose them.
void replace_keeping_permissions(const fs::path& file, const std::string& bytes, const std::string& path) {
    const fs::perms permissions = fs::status(file).permissions();
    if ((permissions & fs::perms::owner_write) == fs::perms::none) {
        throw Refusal(HttpStatus::Forbidden, path + ": it is read-only");
    }
    write_whole_file(file, bytes);
    fs::permissions(file, permissions);
}

} // namespace

ProjectFolder::ProjectFolder(const fs::path& folder) : folder_(fs::canonical(folder)) {}

std::vector<ListedMachine> ProjectFolder::machines() const {
    std::vector<ListedMachine> machines;
    std::set<std::string> taken;
    const auto list = [&](const fs::path& folder, bool is_installed) {
        for (const fs::path& file : plain_files_in(folder)) {
            const std::string name = file.filename().string();
            const bool is_hidden = !taken.insert(cli::lower_case(name)).second && is_installed;
            if (!is_hidden && is_machine(file)) {
                machines.push_back(
                    {composed(file.stem().string()), std::string(machine_prefix) + name, is_installed});
            }
        }
    };
    if (const fs::path own = machines_folder(); owns(own)) {
        list(own, false);
    }
    list(installed_machines(), true);
    return machines;
}

fs::path ProjectFolder::machine_file(const std::string& path) const {
    if (!path.starts_with(machine_prefix) || !is_machine_file_name(path.substr(machine_prefix.size()))) {
        throw Refusal(
            HttpStatus::Forbidden,
            fmt::format(
                R"("{}" is no machine's path: that is machines/NAME.xml, where NAME starts with no dot )"
                R"(and has none of / \ : * ? " < > |)",
                path));
    }
    fs::path file = machines_folder() / path.substr(machine_prefix.size());
    if (!owns(file.parent_path())) {
        throw Refusal(HttpStatus::Forbidden, path + ": its folder is a link to one that is not the scenario's");
    }
    if (const fs::file_status status = fs::symlink_status(file);
        fs::exists(status) && !fs::is_regular_file(status)) {
        throw Refusal(HttpStatus::Forbidden, path + ": it is a link, or else no plain file");
    }
    return file;
}

MachineFile ProjectFolder::read_machine(const std::string& path) const {
    const fs::path own = machine_file(path);
    if (fs::exists(own)) {
        const std::string bytes = bytes_of(own);
        return {decoded(bytes, path), revision_of(bytes)};
    }
    if (const fs::path installed = installed_machines() / own.filename(); fs::is_regular_file(installed)) {
        return {decoded(bytes_of(installed), path), std::nullopt};
    }
    throw Refusal(HttpStatus::NotFound, path + ": there is no such machine");
}

std::optional<std::string> ProjectFolder::write_machine(const std::string& path, const std::string& text,
                                                        const std::optional<std::string>& revision) {
    const std::scoped_lock lock(writing_);
    const fs::path file = machine_file(path);
    const bool exists = fs::exists(file);
    const std::string old_bytes = exists ? bytes_of(file) : "";
    if (revision != (exists ? std::optional(revision_of(old_bytes)) : std::nullopt)) {
        return std::nullopt;
    }
    const std::string bytes = encoded(text, old_bytes);
    if (exists) {
        replace_keeping_permissions(file, bytes, path);
    } else {
        fs::create_directories(file.parent_path());
        write_whole_file(file, bytes);
    }
    return revision_of(bytes);
}

MachineFile ProjectFolder::conflicting_machine(const std::string& path) const {
    const fs::path file = machine_file(path);
    if (!fs::exists(file)) {
        return {};
    }
    const std::string bytes = bytes_of(file);
    try {
        return {decoded(bytes, path), revision_of(bytes)};
    } catch (const Error&) {
        return {std::nullopt, revision_of(bytes)};
    }
}

std::vector<std::string> ProjectFolder::worlds() const {
    std::vector<std::string> names;
    for (const fs::path& file : plain_files_in(folder_)) {
        const cli::FileKind kind = cli::file_kind(file);
        if (kind == cli::FileKind::Recording || (kind == cli::FileKind::Scenario && has_xml_extension(file))) {
            names.push_back(file.filename().string());
        }
    }
    return names;
}

fs::path ProjectFolder::world_file(const std::string& name) const {
    if (const std::vector<std::string> names = worlds(); std::ranges::find(names, name) == names.end()) {
        throw Refusal(HttpStatus::Forbidden,
                      fmt::format(R"("{}" is no scenario or recording in {})", name, folder_.string()));
    }
    return folder_ / name;
}

// The core takes it in any letter case, so a second one must not be made.
fs::path ProjectFolder::machines_folder() const {
    if (!fs::exists(folder_ / machines_word)) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
            if (cli::lower_case(entry.path().filename().string()) == machines_word) {
                return entry.path();
            }
        }
    }
    return folder_ / machines_word;
}

bool ProjectFolder::owns(const fs::path& path) const {
    const bool leads_nowhere = fs::is_symlink(path) && !fs::exists(path);
    return !leads_nowhere && is_within(path, folder_) && !is_within(path, cli::config_folder());
}

} // namespace ebertan::studio
