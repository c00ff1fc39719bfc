#include "files/mount.hpp"

#include <algorithm>
#include <string_view>

namespace ebertan::core {

std::optional<ebt_file_info> MountedPath::info() const {
    ebt_file_info info{.size = sizeof(info)};
    return system_.describe(system_.data, path_.c_str(), &info) != 0 ? std::optional(info) : std::nullopt;
}

std::optional<std::string> MountedPath::read(size_t count) const {
    std::string bytes(count, '\0');
    if (system_.read(system_.data, path_.c_str(), bytes.data(), count) == 0) {
        return std::nullopt;
    }
    return bytes;
}

std::vector<std::string> MountedPath::names() const {
    const std::optional<ebt_file_info> folder = info();
    const char* listed = folder && folder->is_folder != 0 ? system_.list(system_.data, path_.c_str()) : nullptr;
    std::vector<std::string> names;
    for (std::string_view rest = listed == nullptr ? "" : listed; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(name.size() + 1, rest.size()));
        if (!name.empty()) {
            names.emplace_back(name);
        }
    }
    return names;
}

} // namespace ebertan::core
