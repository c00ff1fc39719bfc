#pragma once

#include "files/mount.hpp"
#include "files/stamp.hpp"
#include "foundation/limits.hpp"

#include <map>
#include <memory>
#include <optional>
#include <set>

namespace ebertan::core {

// Where files are: among those that a recording holds, those that the game has supplied, in a folder that it
// has mounted, or else on the disk. Copies share the first three.
class Storage {
public:
    void supply(const std::filesystem::path& path, std::string bytes);
    void withdraw(const std::filesystem::path& path);
    void mount(const std::filesystem::path& folder, const std::optional<ebt_file_system>& files);

    // A copy that shares only what is supplied, for a recording to lay its files over. One that `is_own`
    // was made in this process, and so comes from no stranger.
    [[nodiscard]] Storage for_replay(bool is_own) const;
    // For this object and its copies.
    void lift_recording() const { recorded_->clear(); }
    // With no bytes, the file is not there.
    void lay_over(const std::filesystem::path& path, std::optional<std::string> bytes, bool was_supplied);
    void lay_folder(const std::filesystem::path& path);

    // By the game, or by the one that was recorded.
    [[nodiscard]] bool is_supplied(const std::filesystem::path& path) const;
    // Whether a recording has its say on this file, or on one in this folder, and the game does not agree.
    [[nodiscard]] bool is_only_recorded(const std::filesystem::path& path) const;
    [[nodiscard]] bool is_folder(const std::filesystem::path& path) const;
    [[nodiscard]] bool has(const std::filesystem::path& path) const;

    // Of files and folders. Sorted, so that nothing depends on the file system's order.
    [[nodiscard]] std::vector<std::string> names_in(const std::filesystem::path& folder) const;

    // Throws InputError at `asker`.
    [[nodiscard]] std::string read(const std::filesystem::path& path, const Source& asker,
                                   const Limit& size = limits::stored_file) const;
    [[nodiscard]] std::optional<std::string> read_if_possible(const std::filesystem::path& path) const;

    // By this object and by its copies. None is normalised, as `..` after a link leads elsewhere.
    [[nodiscard]] const std::set<std::string>& paths_read() const { return *paths_read_; }

    // The first `count` bytes of a plain file that was not supplied, and how many follow. Nothing of any other.
    [[nodiscard]] std::pair<std::string, size_t> start_on_disk(const std::filesystem::path& path,
                                                               size_t count) const;

    // A folder's changes with the names in it.
    [[nodiscard]] Stamp stamp(const std::filesystem::path& path) const;

private:
    struct Held {
        std::optional<std::string> bytes;
        uint64_t serial = 0; // stands for its stamp
        bool is_supplied = false;
        bool is_folder = false;
    };

    using Layer = std::map<std::string, Held>;

    [[nodiscard]] const Held* held(const std::filesystem::path& path) const;
    [[nodiscard]] std::vector<std::string> held_in(const std::filesystem::path& folder) const;
    [[nodiscard]] std::optional<MountedPath> mounted(const std::filesystem::path& path) const;

    using Mounts = std::map<std::string, ebt_file_system>; // by their folders, each with a slash at its end

    std::shared_ptr<Mounts> mounts_ = std::make_shared<Mounts>();
    std::shared_ptr<Layer> supplied_ = std::make_shared<Layer>();
    std::shared_ptr<Layer> recorded_ = std::make_shared<Layer>();
    bool is_recording_own_ = false;
    std::shared_ptr<uint64_t> last_serial_ = std::make_shared<uint64_t>(); // in either
    std::shared_ptr<std::set<std::string>> paths_read_ = std::make_shared<std::set<std::string>>();
};

} // namespace ebertan::core
