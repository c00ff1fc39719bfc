#pragma once

#include "files/stamp.hpp"
#include "foundation/limits.hpp"

#include <map>
#include <memory>

namespace ebertan::core {

// Where files are: among those that the game has supplied, or else on the disk. Copies share the supplied ones.
class Storage {
public:
    void supply(const std::filesystem::path& path, std::string bytes);
    void withdraw(const std::filesystem::path& path);

    [[nodiscard]] bool is_supplied(const std::filesystem::path& path) const;
    [[nodiscard]] bool is_folder(const std::filesystem::path& path) const;
    [[nodiscard]] bool has(const std::filesystem::path& path) const;

    // Of files and folders. Sorted, so that nothing depends on the file system's order.
    [[nodiscard]] std::vector<std::string> names_in(const std::filesystem::path& folder) const;

    // Throws InputError at `asker`.
    [[nodiscard]] std::string read(const std::filesystem::path& path, const Source& asker,
                                   const Limit& size = limits::stored_file) const;

    // The first `count` bytes of a plain file that was not supplied, and how many follow. Nothing of any other.
    [[nodiscard]] std::pair<std::string, size_t> start_on_disk(const std::filesystem::path& path,
                                                               size_t count) const;

    // A folder's changes with the names in it.
    [[nodiscard]] Stamp stamp(const std::filesystem::path& path) const;

private:
    struct Supplied {
        std::map<std::string, std::pair<std::string, uint64_t>> files; // the bytes, and which supply they were
        uint64_t supplies = 0;
    };

    [[nodiscard]] std::vector<std::string> supplied_in(const std::filesystem::path& folder) const;

    std::shared_ptr<Supplied> supplied_ = std::make_shared<Supplied>();
};

} // namespace ebertan::core
