#pragma once

#include "files/readings.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::core {

// Finds and reads the files of one scenario. Every read in the core goes through here.
// Failures are InputErrors at `asker`, the place that named the file. A name may be in any letter case, may
// have its accents composed or not, and may use backslashes.
class Files {
public:
    static constexpr std::string_view machine_folder = "machines";
    static constexpr std::string_view tree_folder = "trees";
    static constexpr std::string_view query_folder = "queries";
    static constexpr std::string_view xml_extension = ".xml";

    // The names of the loaders whose files are in those folders.
    static constexpr std::string_view machine_engine = "machine";
    static constexpr std::string_view tree_engine = "tree";

    // `roots` hold `characters/`, `scripts/` and the like, and are searched in order. The last is the installed
    // one.
    explicit Files(std::vector<std::filesystem::path> roots = {}, Storage storage = {},
                   bool keeps_bytes = false)
        : roots_(std::move(roots)), storage_(std::move(storage)) {
        all_->keeps_bytes = keeps_bytes;
    }

    [[nodiscard]] const std::vector<std::filesystem::path>& roots() const { return roots_; }
    [[nodiscard]] bool has_root(const std::filesystem::path& folder) const;

    [[nodiscard]] const Storage& storage() const { return storage_; }

    // By this object and by its copies; and a number that rises with each change to them.
    [[nodiscard]] const Readings& readings() const { return all_->readings; }
    [[nodiscard]] uint64_t reading_count() const { return all_->count; }

    // From now on, and also those that it has read already, if they are unchanged.
    void keep_bytes() const;

    // A copy that notes its readings in `own` too, which must outlive it.
    [[nodiscard]] Files noting_in(Readings& own) const;
    // Counts them among its own, for something that is kept from before a reload.
    void take_over(const Readings& earlier) const;

    // Counts a script among the readings, even if it is a folder.
    void note(const std::filesystem::path& path) const;
    void note_missing(const std::filesystem::path& path) const { keep(path, {.is_missing = true}, false); }

    // Whether a file is the installation's or the game's own, and so no mod's.
    [[nodiscard]] bool is_trusted(const std::filesystem::path& path) const;

    // The file or folder `folder`/`name` in the first root that has it. `extension` is added to a name that
    // lacks it. A name with a slash is first tried as a path from the file of `asker`.
    [[nodiscard]] std::filesystem::path find(std::string_view folder, std::string_view name,
                                             std::string_view extension, const Source& asker) const;

    // As `find`, but it may also lie directly beside the file of `asker`. `kind` is a word for messages.
    [[nodiscard]] std::filesystem::path find_nearby(std::string_view folder, std::string_view kind,
                                                    std::string_view name, std::string_view extension,
                                                    const Source& asker) const;

    // Machines and trees have folders of their own.
    [[nodiscard]] std::filesystem::path find_script(std::string_view name, const Source& asker,
                                                    std::string_view engine = {}) const;

    // Each name that `find` would find directly in `folder`, without its extension, and sorted.
    [[nodiscard]] std::vector<std::string> names_in(std::string_view folder, std::string_view extension) const;

    // The names of a folder's files, sorted. None if it is no folder.
    [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder) const;

    // `path` as the storage spells it, if it is there.
    [[nodiscard]] std::optional<std::filesystem::path> locate(const std::filesystem::path& path,
                                                              const Source& asker) const;

    // `name` as a path from the file of `asker`. `kind` is a word for messages, such as "map".
    [[nodiscard]] std::filesystem::path find_beside(std::string_view kind, std::string_view name,
                                                    const Source& asker) const;

    [[nodiscard]] std::string read(const std::filesystem::path& path, const Source& asker,
                                   const Limit& size = limits::map_file) const;

    // As decode_text gives it.
    [[nodiscard]] std::string read_text(const std::filesystem::path& path, const Source& asker,
                                        const Limit& size = limits::xml_file) const;

private:
    struct All {
        Readings readings;
        uint64_t count = 0;
        bool keeps_bytes = false; // of every file, and not only of those that are supplied
    };

    void keep(const std::filesystem::path& path, const Reading& reading, bool replaces) const;
    [[nodiscard]] std::vector<std::filesystem::path> places(std::string_view folder, std::string_view name,
                                                            const Source& asker) const;

    std::vector<std::filesystem::path> roots_;
    Storage storage_;
    std::shared_ptr<All> all_ = std::make_shared<All>();
    Readings* own_ = nullptr;
};

} // namespace ebertan::core
