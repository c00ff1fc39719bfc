#include "formats/files.hpp"

#include "formats/encoding.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

namespace fs = std::filesystem;

constexpr uintmax_t largest_file = uintmax_t{1} << 30U;

fs::path folder_of(const Source& asker) {
    return path_from_utf8(asker.file).parent_path();
}

fs::path or_current(const fs::path& folder) {
    return folder.empty() ? fs::path(".") : folder;
}

bool is_present(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool ends_with_ignoring_case(std::string_view name, std::string_view end) {
    return name.size() >= end.size() && equal_ignoring_case(name.substr(name.size() - end.size()), end);
}

// Sorted, so that no message depends on the file system's order.
std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(or_current(folder), error), end; !error && entry != end;
         entry.increment(error)) {
        names.push_back(to_utf8(entry->path().filename()));
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::optional<fs::path> entry_in_any_case(const fs::path& folder, const fs::path& name, const Source& asker) {
    if (is_present(folder / name)) {
        return folder / name;
    }
    const std::string wanted = to_utf8(name);
    std::vector<std::string> matches = names_in(folder);
    std::erase_if(matches, [&](const std::string& entry) { return !equal_ignoring_case(entry, wanted); });
    if (matches.size() > 1) {
        throw InputError(asker, fmt::format(R"("{}" could mean "{}" or "{}")", wanted, matches[0], matches[1]));
    }
    return matches.empty() ? std::nullopt : std::optional(folder / path_from_utf8(matches.front()));
}

std::optional<fs::path> in_any_case(const fs::path& path, const Source& asker) {
    if (is_present(path)) {
        return path;
    }
    std::optional<fs::path> found = path.root_path();
    for (const fs::path& part : path.relative_path()) {
        if (found) {
            found = entry_in_any_case(*found, part, asker);
        }
    }
    return found;
}

// One name, and the folders to look for it in.
class Search {
public:
    Search(std::vector<fs::path> places, std::string_view name, std::string_view extension, const Source& asker)
        : places_(std::move(places)), name_(name), extension_(extension), asker_(&asker) {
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
            auto found = in_any_case(place / path_from_utf8(name_ + std::string(extension_)), *asker_);
            if (!found && !extension_.empty() && path_from_utf8(name_).has_extension()) {
                found = in_any_case(place / path_from_utf8(name_), *asker_);
            }
            if (found) {
                return *std::move(found);
            }
        }
        throw InputError(*asker_, why_missing(fmt::format("{} file", kind)));
    }

private:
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

    // What lies where the file should, each spelt as it would have to be asked for.
    [[nodiscard]] std::vector<std::string> neighbours() const {
        const std::string subfolder = name_.substr(0, name_.rfind('/') + 1);
        std::vector<std::string> names;
        for (const fs::path& place : places_) {
            const fs::path folder = place / path_from_utf8(subfolder);
            for (const std::string& name : names_in(in_any_case(folder, *asker_).value_or(folder))) {
                if (ends_with_ignoring_case(name, extension_)) {
                    names.push_back(subfolder + name.substr(0, name.size() - extension_.size()));
                }
            }
        }
        return names;
    }

    std::vector<fs::path> places_;
    std::string name_;
    std::string_view extension_; // still to be added
    const Source* asker_;
};

} // namespace

std::vector<fs::path> Files::places(std::string_view folder, std::string_view name, const Source& asker) const {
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
    return Search(places(folder, name, asker), name, extension, asker).result(singular);
}

fs::path Files::find_nearby(std::string_view folder, std::string_view kind, std::string_view name,
                            std::string_view extension, const Source& asker) const {
    std::vector<fs::path> folders = places(folder, name, asker);
    if (std::find(folders.begin(), folders.end(), folder_of(asker)) == folders.end()) {
        // After the scenario's own such folder, and before those of mods and the installed config.
        folders.insert(folders.begin() + (folders.empty() ? 0 : 1), folder_of(asker));
    }
    return Search(std::move(folders), name, extension, asker).result(kind);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): as `read`.
std::vector<std::string> Files::list(const fs::path& folder) const {
    std::vector<std::string> names = names_in(folder);
    std::erase_if(names, [&](const std::string& name) {
        std::error_code ignored;
        return fs::is_directory(folder / path_from_utf8(name), ignored);
    });
    return names;
}

fs::path Files::find_beside(std::string_view kind, std::string_view name, const Source& asker) {
    return Search({folder_of(asker)}, name, "", asker).result(kind);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): reading is this object's service to callers.
std::string Files::read(const fs::path& path, const Source& asker) const {
    const auto failure = [&](std::string_view cause) {
        return InputError(asker, fmt::format(R"(cannot read "{}": {})", to_utf8(path), cause));
    };
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) {
        throw failure("there is no such file");
    }
    if (!error && !fs::is_regular_file(status)) {
        throw failure(fs::is_directory(status) ? "it is a folder" : "it is not a plain file");
    }
    const uintmax_t size = fs::file_size(path, error);
    if (error) {
        throw failure(error.message());
    }
    if (size > largest_file) {
        throw failure("it is larger than 1 GiB");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw failure("it cannot be opened; check its permissions");
    }
    std::string bytes(static_cast<size_t>(size), '\0');
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw failure("it ended early");
    }
    return bytes;
}

std::string Files::read_text(const fs::path& path, const Source& asker) const {
    return decode_text(read(path, asker), to_utf8(path));
}

} // namespace ebertan::core
