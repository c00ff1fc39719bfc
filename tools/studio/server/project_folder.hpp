// The scenario's folder. Every path that comes from the page goes through here.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace ebertan::studio {

struct ListedMachine {
    std::string name;
    std::string path;
    bool is_installed = false;
};

// A machine's file as it is now. One that is installed, or missing, has no revision.
struct MachineFile {
    std::optional<std::string> text;
    std::optional<std::string> revision;
};

// A machine's path is always `machines/NAME.xml`, and any other is refused. Any thread may call it.
class ProjectFolder {
public:
    explicit ProjectFolder(const std::filesystem::path& folder);

    [[nodiscard]] const std::filesystem::path& path() const { return folder_; }

    // Its own, and then the installed ones that those do not hide.
    [[nodiscard]] std::vector<ListedMachine> machines() const;

    // Where its own machine is, or would be.
    [[nodiscard]] std::filesystem::path machine_file(const std::string& path) const;

    // Its own, or else the installed one.
    [[nodiscard]] MachineFile read_machine(const std::string& path) const;

    // Returns the new revision; or nothing, and writes nothing, if the file is not at `revision`.
    std::optional<std::string> write_machine(const std::string& path, const std::string& text,
                                             const std::optional<std::string>& revision);

    // Its own, with no text if that cannot be decoded: the user may still choose to write over it.
    [[nodiscard]] MachineFile conflicting_machine(const std::string& path) const;

    // The names of its scenarios and recordings.
    [[nodiscard]] std::vector<std::string> worlds() const;

    [[nodiscard]] std::filesystem::path world_file(const std::string& name) const;

private:
    [[nodiscard]] std::filesystem::path machines_folder() const;
    [[nodiscard]] bool owns(const std::filesystem::path& path) const;

    std::filesystem::path folder_;
    std::mutex writing_;
};

} // namespace ebertan::studio
