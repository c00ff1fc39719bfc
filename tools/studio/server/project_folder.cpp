#include "server/project_folder.hpp"

#include "file_kind.hpp"
#include "output/text.hpp"
#include "server/disk.hpp"
#include "server/machine_text.hpp"
#include "server/refusal.hpp"
#include "utf8_path.hpp"
#include "whole_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ebertan::studio {

namespace fs = std::filesystem;

namespace {

// By their paths from `folder`, and without links.
std::set<std::string> names_in(const fs::path& folder, const DocumentKind& kind) {
    std::set<std::string> names;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (!kind.has_subfolders) {
            entry.disable_recursion_pending();
        }
        const std::u8string relative = entry->path().lexically_relative(folder).generic_u8string();
        if (const std::string name(relative.begin(), relative.end());
            kind.allows(name) && fs::is_regular_file(entry->symlink_status(error))) {
            names.insert(name);
        }
    }
    return names;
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

ProjectFolder::ProjectFolder(const fs::path& folder, fs::path installed)
    : folder_(fs::canonical(folder)), installed_(std::move(installed)) {}

std::vector<ListedDocument> ProjectFolder::documents(const DocumentKind& kind) const {
    std::vector<ListedDocument> documents;
    std::set<std::string> taken;
    const auto list = [&](const fs::path& folder, bool is_installed) {
        for (const std::string& name : names_in(folder, kind)) {
            const bool is_hidden = !taken.insert(cli::lower_case(name)).second && is_installed;
            if (!is_hidden && kind.is_kind_of(folder / cli::utf8_path(name))) {
                const DocumentPath path(std::string(kind.folder) + '/' + name);
                documents.push_back({path.name(), path.text, is_installed});
            }
        }
    };
    if (const fs::path own = folder_of(kind); owns(own)) {
        list(own, false);
    }
    list(installed_ / kind.folder, true);
    return documents;
}

fs::path ProjectFolder::file_of(const DocumentPath& path) const {
    fs::path file = folder_of(*path.kind) / cli::utf8_path(path.in_folder);
    if (!owns(file.parent_path())) {
        throw Refusal(HttpStatus::Forbidden,
                      path.text + ": its folder is a link that leads outside the scenario's folder");
    }
    if (const fs::file_status status = fs::symlink_status(file);
        fs::exists(status) && !fs::is_regular_file(status)) {
        throw Refusal(HttpStatus::Forbidden, path.text + ": it is a link, or is not a plain file");
    }
    return file;
}

DocumentFile ProjectFolder::read(const DocumentPath& path) const {
    const fs::path own = file_of(path);
    if (fs::exists(own)) {
        const std::string bytes = bytes_of(own);
        return {decoded(bytes, path.text), revision_of(bytes)};
    }
    if (const fs::path installed = installed_ / path.kind->folder / cli::utf8_path(path.in_folder);
        fs::is_regular_file(installed)) {
        return {decoded(bytes_of(installed), path.text), std::nullopt};
    }
    throw Refusal(HttpStatus::NotFound, path.text + ": there is no such " + path.kind->word);
}

std::optional<std::string> ProjectFolder::write(const DocumentPath& path, const std::string& text,
                                                const std::optional<std::string>& revision) {
    const std::scoped_lock lock(writing_);
    const fs::path file = file_of(path);
    const bool exists = fs::exists(file);
    const std::string old_bytes = exists ? bytes_of(file) : "";
    if (revision != (exists ? std::optional(revision_of(old_bytes)) : std::nullopt)) {
        return std::nullopt;
    }
    const std::string bytes = encoded(text, old_bytes);
    if (exists) {
        replace_keeping_permissions(file, bytes, path.text);
    } else {
        fs::create_directories(file.parent_path());
        write_whole_file(file, bytes);
    }
    return revision_of(bytes);
}

DocumentFile ProjectFolder::conflicting(const DocumentPath& path) const {
    const fs::path file = file_of(path);
    if (!fs::exists(file)) {
        return {};
    }
    const std::string bytes = bytes_of(file);
    try {
        return {decoded(bytes, path.text), revision_of(bytes)};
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
                      fmt::format(R"("{}" is not a scenario or a recording in {})", name, folder_.string()));
    }
    return folder_ / name;
}

// The core takes it in any letter case, so a second one must not be made.
fs::path ProjectFolder::folder_of(const DocumentKind& kind) const {
    if (!fs::exists(folder_ / kind.folder)) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
            if (cli::lower_case(entry.path().filename().string()) == kind.folder) {
                return entry.path();
            }
        }
    }
    return folder_ / kind.folder;
}

bool ProjectFolder::owns(const fs::path& path) const {
    for (fs::path part = path; part != folder_ && part.has_relative_path(); part = part.parent_path()) {
        if (fs::is_symlink(part) && !fs::exists(part)) {
            return false;
        }
    }
    return is_within(path, folder_) && !is_within(path, installed_);
}

} // namespace ebertan::studio
