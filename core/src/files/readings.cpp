#include "files/readings.hpp"

#include "foundation/archive.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

namespace ebertan::core {

std::optional<std::filesystem::path> Survey::in_any_case(const std::filesystem::path& path) {
    const std::filesystem::path parent = path.parent_path();
    const auto [entry, is_new] = listings_.try_emplace(parent);
    Listing& listing = entry->second;
    if (is_new) {
        const bool is_there = parent.empty() || parent == path || storage_.has(parent);
        if (const auto folder = is_there ? parent : in_any_case(parent)) {
            listing.folder = *folder;
            for (const std::string& name : storage_.names_in(*folder)) {
                listing.names.emplace(lower_case(name), name);
            }
        }
    }
    const auto found = listing.names.find(lower_case(to_utf8(path.filename())));
    return found == listing.names.end() ? std::nullopt
                                        : std::optional(listing.folder / path_from_utf8(found->second));
}

Stamp Survey::stamp(const std::filesystem::path& path, bool was_missing) {
    const std::optional<std::filesystem::path> found = was_missing ? in_any_case(path) : path;
    return found ? storage_.stamp(*found) : Stamp();
}

bool Survey::finds_unchanged(const Readings& readings) {
    return std::ranges::all_of(readings, [this](const Readings::value_type& entry) {
        return finds_unchanged(entry.first, entry.second);
    });
}

bool Survey::finds_unchanged(const std::filesystem::path& path, const Reading& reading) {
    const Stamp now = stamp(path, reading.is_missing);
    if (now != reading.stamp && reading.checksum != 0 && storage_.is_supplied(path) == reading.is_supplied) {
        const std::optional<std::string> bytes = storage_.read_if_possible(path);
        reading.stamp = bytes && checksum(*bytes) == reading.checksum ? now : reading.stamp;
    }
    return now == reading.stamp;
}

} // namespace ebertan::core
