#include "files/storage.hpp"

#include "files/folder_names.hpp"
#include "foundation/hash.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// One spelling for each path, with no slash at its end. The current folder is empty.
std::string key_of(const std::filesystem::path& path) {
    std::string key = to_utf8(path.lexically_normal());
    std::replace(key.begin(), key.end(), '\\', '/');
    if (key.size() > 1 && key.ends_with('/')) {
        key.pop_back();
    }
    return key == "." ? "" : key;
}

InputError read_failure(const std::filesystem::path& path, const Source& asker, std::string_view cause) {
    return {asker, fmt::format(R"(cannot read "{}": {})", to_utf8(path), cause)};
}

std::string read_from_disk(const std::filesystem::path& path, const Source& asker, const Limit& limit) {
    namespace fs = std::filesystem;
    const auto failure = [&](std::string_view cause) { return read_failure(path, asker, cause); };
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
    if (size > limit.most) {
        throw failure(limit.cause());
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

std::string read_mounted(const MountedPath& file, const std::filesystem::path& path, const Source& asker,
                         const Limit& limit) {
    const std::optional<ebt_file_info> info = file.info();
    if (!info || info->is_folder != 0) {
        throw read_failure(path, asker, info ? "it is a folder" : "there is no such file");
    }
    if (info->byte_count > limit.most) {
        throw read_failure(path, asker, limit.cause());
    }
    std::optional<std::string> bytes = file.read(static_cast<size_t>(info->byte_count));
    if (!bytes) {
        throw read_failure(path, asker, "the game could not read it");
    }
    return *std::move(bytes);
}

} // namespace

void Storage::supply(const std::filesystem::path& path, std::string bytes) {
    (*supplied_)[key_of(path)] = {std::move(bytes), ++*last_serial_, true};
}

void Storage::withdraw(const std::filesystem::path& path) {
    supplied_->erase(key_of(path));
}

void Storage::mount(const std::filesystem::path& folder, const std::optional<ebt_file_system>& files) {
    if (const std::string key = key_of(folder) + '/'; files) {
        (*mounts_)[key] = *files;
    } else {
        mounts_->erase(key);
    }
}

// Where one mount lies within another, the inner one comes later.
std::optional<MountedPath> Storage::mounted(const std::filesystem::path& path) const {
    const std::string key = mounts_->empty() ? "" : key_of(path);
    for (auto mount = mounts_->crbegin(); mount != mounts_->crend(); ++mount) {
        if ((key + '/').starts_with(mount->first)) {
            return MountedPath(mount->second, key.substr(std::min(mount->first.size(), key.size())));
        }
    }
    return std::nullopt;
}

Storage Storage::for_replay(bool is_own) const {
    Storage copy = *this;
    copy.is_recording_own_ = is_own;
    copy.recorded_ = std::make_shared<Layer>();
    return copy;
}

void Storage::lay_over(const std::filesystem::path& path, std::optional<std::string> bytes, bool was_supplied) {
    (*recorded_)[key_of(path)] = {std::move(bytes), ++*last_serial_, was_supplied};
}

void Storage::lay_folder(const std::filesystem::path& path) {
    (*recorded_)[key_of(path)] = {.bytes = "", .is_folder = true};
}

const Storage::Held* Storage::held(const std::filesystem::path& path) const {
    for (const Layer* layer : {recorded_.get(), supplied_.get()}) {
        if (const auto found = layer->empty() ? layer->end() : layer->find(key_of(path));
            found != layer->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

bool Storage::is_supplied(const std::filesystem::path& path) const {
    const Held* file = held(path);
    if (const std::optional<MountedPath> theirs = file == nullptr ? mounted(path) : std::nullopt) {
        const std::optional<ebt_file_info> info = theirs->info();
        return info && info->is_folder == 0;
    }
    return file != nullptr && file->bytes && file->is_supplied;
}

bool Storage::is_only_recorded(const std::filesystem::path& path) const {
    const std::string key = key_of(path);
    return !is_recording_own_ && std::ranges::any_of(*recorded_, [&](const auto& file) {
        const auto supplied = supplied_->find(file.first);
        return (file.first == key || file.first.starts_with(key + '/')) &&
               (supplied == supplied_->end() || supplied->second.bytes != file.second.bytes);
    });
}

std::vector<std::string> Storage::held_in(const std::filesystem::path& folder) const {
    std::string prefix = key_of(folder);
    prefix += prefix.empty() || prefix.ends_with('/') ? "" : "/";
    std::vector<std::string> names;
    for (const Layer* layer : {recorded_.get(), supplied_.get()}) {
        for (auto file = layer->lower_bound(prefix); file != layer->end() && file->first.starts_with(prefix);
             ++file) {
            if (const std::string rest = file->first.substr(prefix.size());
                file->second.bytes && !rest.starts_with('/')) {
                names.push_back(rest.substr(0, rest.find('/')));
            }
        }
    }
    for (const auto& [mount, files] : *mounts_) {
        if (mount.size() > prefix.size() && mount.starts_with(prefix) && mount[prefix.size()] != '/') {
            names.push_back(mount.substr(prefix.size(), mount.find('/', prefix.size()) - prefix.size()));
        }
    }
    return names;
}

bool Storage::is_folder(const std::filesystem::path& path) const {
    if (const Held* file = held(path)) {
        return file->is_folder;
    }
    if (!held_in(path).empty()) {
        return true;
    }
    std::error_code ignored;
    const std::optional<MountedPath> theirs = mounted(path);
    return theirs ? theirs->info().value_or(ebt_file_info{}).is_folder != 0
                  : std::filesystem::is_directory(path, ignored);
}

bool Storage::has(const std::filesystem::path& path) const {
    if (const Held* file = held(path)) {
        return file->bytes.has_value();
    }
    std::error_code ignored;
    const std::optional<MountedPath> theirs = mounted(path);
    return !held_in(path).empty() ||
           (theirs ? theirs->info().has_value() : std::filesystem::exists(path, ignored));
}

std::vector<std::string> Storage::names_in(const std::filesystem::path& folder) const {
    std::vector<std::string> names = held_in(folder);
    if (const std::optional<MountedPath> theirs = mounted(folder)) {
        std::ranges::move(theirs->names(), std::back_inserter(names));
    } else {
        for (const std::filesystem::path& name : folder_names(folder.empty() ? "." : folder)) {
            names.push_back(to_utf8(name));
        }
    }
    std::erase_if(names, [&](const std::string& name) {
        const Held* file = recorded_->empty() ? nullptr : held(folder / path_from_utf8(name));
        return file != nullptr && !file->bytes;
    });
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

std::string Storage::read(const std::filesystem::path& path, const Source& asker, const Limit& size) const {
    paths_read_->insert(to_utf8(path));
    const Held* file = held(path);
    if (file == nullptr) {
        const std::optional<MountedPath> theirs = mounted(path);
        return theirs ? read_mounted(*theirs, path, asker, size) : read_from_disk(path, asker, size);
    }
    if (!file->bytes || file->is_folder) {
        throw read_failure(path, asker, file->is_folder ? "it is a folder" : "there is no such file");
    }
    const std::string& bytes = *file->bytes;
    if (bytes.size() > size.most) {
        throw read_failure(path, asker, size.cause());
    }
    return bytes;
}

std::optional<std::string> Storage::read_if_possible(const std::filesystem::path& path) const {
    try {
        return read(path, {}, limits::map_file);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::pair<std::string, size_t> Storage::start_on_disk(const std::filesystem::path& path, size_t count) const {
    std::error_code error;
    const uintmax_t size = std::filesystem::file_size(path, error);
    if (error || held(path) != nullptr || mounted(path)) {
        return {};
    }
    std::string start(static_cast<size_t>(std::min<uintmax_t>(size, count)), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return {start, static_cast<size_t>(size) - start.size()};
}

Stamp Storage::stamp(const std::filesystem::path& path) const {
    if (const Held* file = held(path); file != nullptr && !file->is_folder) {
        return {.size = file->bytes ? file->serial : 0};
    }
    if (!is_folder(path)) {
        const std::optional<MountedPath> theirs = mounted(path);
        if (!theirs) {
            return stamp_of(path);
        }
        const std::optional<ebt_file_info> info = theirs->info();
        return {.size = info ? Hash(info->version).add(info->byte_count).value() : 0};
    }
    // An editor's own files come and go.
    Hash names(1);
    for (const std::string& name : names_in(path)) {
        if (!name.starts_with('.') && !name.ends_with('~')) {
            names.add_text(name);
        }
    }
    return {.size = names.value()};
}

} // namespace ebertan::core
