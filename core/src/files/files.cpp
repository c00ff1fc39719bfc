#include "files/files.hpp"

#include "accents.hpp"
#include "files/encoding.hpp"
#include "foundation/archive.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ebertan::core {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const Source& asker) {
    return path_from_utf8(asker.file).parent_path();
}

fs::path or_current(const fs::path& folder) {
    return folder.empty() ? fs::path(".") : folder;
}

bool ends_with_ignoring_case(std::string_view name, std::string_view end) {
    return name.size() >= end.size() && equal_ignoring_case(name.substr(name.size() - end.size()), end);
}

std::optional<fs::path> entry_in_any_case(const Storage& storage, const fs::path& folder, const fs::path& name,
                                          const Source& asker) {
    if (storage.has(folder / name)) {
        return folder / name;
    }
    const std::string wanted = to_utf8(name);
    std::vector<std::string> matches = storage.names_in(folder);
    std::erase_if(matches, [&](const std::string& entry) { return !equal_ignoring_case(entry, wanted); });
    if (const auto same = std::ranges::find(matches, composed(wanted), composed); same != matches.end()) {
        return folder / path_from_utf8(*same);
    }
    if (matches.size() > 1) {
        throw InputError(asker, fmt::format(R"("{}" could mean "{}" or "{}")", wanted, matches[0], matches[1]));
    }
    return matches.empty() ? std::nullopt : std::optional(folder / path_from_utf8(matches.front()));
}

std::optional<fs::path> in_any_case(const Storage& storage, const fs::path& path, const Source& asker) {
    if (storage.has(path)) {
        return path;
    }
    std::optional<fs::path> found = path.root_path();
    for (const fs::path& part : path.relative_path()) {
        if (found) {
            found = entry_in_any_case(storage, *found, part, asker);
        }
    }
    return found;
}

// One name, and the folders to look for it in.
class Search {
public:
    Search(const Files& files, std::vector<fs::path> places, std::string_view name, std::string_view extension,
           const Source& asker)
        : files_(&files), storage_(&files.storage()), places_(std::move(places)), name_(name),
          extension_(extension), asker_(&asker) {
        std::replace(name_.begin(), name_.end(), '\\', '/');
        while (name_.ends_with('/')) {
            name_.pop_back();
        }
        if (ends_with_ignoring_case(name_, extension_)) {
            extension_ = {};
        }
    }

    [[nodiscard]] fs::path result(std::string_view kind) const {
        if (name_.empty()) {
            throw InputError(*asker_, fmt::format("the {} file has no name", kind));
        }
        for (const fs::path& place : places_) {
            auto found = look_at(place / path_from_utf8(name_ + std::string(extension_)));
            if (!found && !extension_.empty() && path_from_utf8(name_).has_extension()) {
                found = look_at(place / path_from_utf8(name_));
            }
            if (found) {
                return *std::move(found);
            }
        }
        throw InputError(*asker_, why_missing(fmt::format("{} file", kind)));
    }

    // What lies where the file should, each spelt as it would have to be asked for.
    [[nodiscard]] std::vector<std::string> neighbours() const {
        const std::string subfolder = name_.substr(0, name_.rfind('/') + 1);
        std::vector<std::string> names;
        for (const fs::path& place : places_) {
            const fs::path folder = place / path_from_utf8(subfolder);
            for (const std::string& name :
                 storage_->names_in(in_any_case(*storage_, folder, *asker_).value_or(folder))) {
                if (ends_with_ignoring_case(name, extension_)) {
                    names.push_back(composed(subfolder + name.substr(0, name.size() - extension_.size())));
                }
            }
        }
        return names;
    }

private:
    [[nodiscard]] std::optional<fs::path> look_at(const fs::path& path) const {
        std::optional<fs::path> found = in_any_case(*storage_, path, *asker_);
        if (!found) {
            files_->note_missing(path);
        }
        return found;
    }

    [[nodiscard]] std::string why_missing(const std::string& kind) const {
        const std::vector<std::string> names = neighbours();
        if (nearest_name(name_, names)) {
            return unknown_name(kind, name_, names);
        }
        const auto fuller = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
            return lower_case(name).starts_with(lower_case(name_) + '.');
        });
        if (fuller != names.end()) {
            return fmt::format(R"(unknown {} "{}"; did you mean "{}"?)", kind, name_, *fuller);
        }
        std::vector<std::string> folders;
        folders.reserve(places_.size());
        for (const fs::path& place : places_) {
            folders.push_back(to_utf8(or_current(place)));
        }
        return fmt::format(R"(unknown {} "{}"; looked in "{}")", kind, name_, fmt::join(folders, R"(", ")"));
    }

    const Files* files_;
    const Storage* storage_;
    std::vector<fs::path> places_;
    std::string name_;
    std::string_view extension_; // still to be added
    const Source* asker_;
};

} // namespace

std::vector<fs::path> Files::places(std::string_view folder, std::string_view name, const Source& asker) const {
    if (name.find("://") != std::string_view::npos) { // it starts with a mounted folder
        return {fs::path()};
    }
    std::vector<fs::path> result;
    if (name.find_first_of("/\\") != std::string_view::npos) {
        result.push_back(folder_of(asker));
    }
    for (const fs::path& root : roots_) {
        result.push_back(root / path_from_utf8(folder));
    }
    return result;
}

fs::path Files::find(std::string_view folder, std::string_view name, std::string_view extension,
                     const Source& asker) const {
    const std::string_view singular = folder.substr(0, folder.size() - (folder.ends_with('s') ? 1 : 0));
    return Search(*this, places(folder, name, asker), name, extension, asker).result(singular);
}

fs::path Files::find_nearby(std::string_view folder, std::string_view kind, std::string_view name,
                            std::string_view extension, const Source& asker) const {
    std::vector<fs::path> folders = places(folder, name, asker);
    if (std::find(folders.begin(), folders.end(), folder_of(asker)) == folders.end()) {
        // After the scenario's own such folder, and before those of mods and the installed config.
        folders.insert(folders.begin() + (folders.empty() ? 0 : 1), folder_of(asker));
    }
    return Search(*this, std::move(folders), name, extension, asker).result(kind);
}

fs::path Files::find_script(std::string_view name, const Source& asker, std::string_view engine) const {
    if (equal_ignoring_case(engine, tree_engine)) {
        // A bare name is not looked for beside the scenario, which may well have that name itself.
        return ends_with_ignoring_case(name, xml_extension)
                   ? find_nearby(tree_folder, "tree", name, xml_extension, asker)
                   : find(tree_folder, name, xml_extension, asker);
    }
    return equal_ignoring_case(engine, machine_engine)
               ? find_nearby(machine_folder, "machine", name, xml_extension, asker)
               : find_nearby("scripts", "script", name, "", asker);
}

std::vector<std::string> Files::names_in(std::string_view folder, std::string_view extension) const {
    const Source nowhere;
    std::vector<std::string> names =
        Search(*this, places(folder, "", nowhere), "", extension, nowhere).neighbours();
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

std::vector<std::string> Files::list(const fs::path& folder) const {
    const fs::path found = in_any_case(storage_, folder, {}).value_or(folder);
    std::vector<std::string> names = storage_.names_in(found);
    std::erase_if(names,
                  [&](const std::string& name) { return storage_.is_folder(found / path_from_utf8(name)); });
    std::ranges::stable_sort(names, {}, composed);
    return names;
}

std::optional<fs::path> Files::locate(const fs::path& path, const Source& asker) const {
    return in_any_case(storage_, path, asker);
}

fs::path Files::find_beside(std::string_view kind, std::string_view name, const Source& asker) const {
    return Search(*this, {folder_of(asker)}, name, "", asker).result(kind);
}

std::string Files::read(const fs::path& path, const Source& asker, const Limit& size) const {
    Reading reading{.stamp = storage_.stamp(path), .is_supplied = storage_.is_supplied(path)};
    keep(path, reading, false); // it is watched even if it cannot be read
    std::string bytes = storage_.read(path, asker, size);
    reading.checksum = checksum(bytes);
    if (all_->keeps_bytes || reading.is_supplied) {
        reading.bytes = std::make_shared<const std::string>(bytes);
    }
    keep(path, reading, true);
    return bytes;
}

// What was made of a file before it was read again is still out of date, so the first stamp stays.
void Files::keep(const fs::path& path, const Reading& reading, bool replaces) const {
    const fs::path normal = path.lexically_normal();
    const auto [all, is_new] = all_->readings.try_emplace(normal, reading);
    if (is_new || replaces) {
        const Stamp first = all->second.stamp;
        all->second = reading;
        all->second.stamp = first;
        ++all_->count;
    }
    if (own_ == nullptr) {
        return;
    }
    Reading& own = own_->try_emplace(normal, reading).first->second;
    if (replaces && own.stamp == reading.stamp) {
        own = reading;
    } else if (replaces && own.checksum != reading.checksum) {
        own.checksum = 0; // it is made of two editions, and matches neither
    }
}

void Files::note(const fs::path& path) const {
    keep(path, {.stamp = storage_.stamp(path), .is_folder = storage_.is_folder(path)}, false);
}

Files Files::noting_in(Readings& own) const {
    Files copy = *this;
    copy.own_ = &own;
    return copy;
}

void Files::keep_bytes() const {
    all_->keeps_bytes = true;
    for (auto& [path, reading] : all_->readings) {
        if (reading.bytes || reading.checksum == 0) {
            continue;
        }
        if (auto bytes = storage_.read_if_possible(path); bytes && checksum(*bytes) == reading.checksum) {
            reading.bytes = std::make_shared<const std::string>(*std::move(bytes));
            ++all_->count;
        }
    }
}

void Files::take_over(const Readings& earlier) const {
    all_->readings.insert(earlier.begin(), earlier.end());
    ++all_->count;
}

bool Files::has_root(const fs::path& folder) const {
    return std::ranges::find(roots_, folder) != roots_.end();
}

bool Files::is_trusted(const fs::path& path) const {
    const fs::path relative = roots_.empty() ? "" : path.lexically_normal().lexically_relative(roots_.back());
    return !storage_.is_only_recorded(path) &&
           (storage_.is_supplied(path) || (!relative.empty() && *relative.begin() != ".."));
}

std::string Files::read_text(const fs::path& path, const Source& asker, const Limit& size) const {
    const fs::path found = in_any_case(storage_, path, asker).value_or(path);
    return decode_text(read(found, asker, size), to_utf8(found));
}

} // namespace ebertan::core
