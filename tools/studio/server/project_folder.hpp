// The scenario's folder. Every path that comes from the page goes through here.
#pragma once

#include "server/document_kind.hpp"

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace ebertan::studio {

struct ListedDocument {
    std::string name;
    std::string path;
    bool is_installed = false;
};

// A machine's or a tree's file as it is now. One that is installed, or missing, has no revision.
struct DocumentFile {
    std::optional<std::string> text;
    std::optional<std::string> revision;
};

// Any thread may call it.
class ProjectFolder {
public:
    ProjectFolder(const std::filesystem::path& folder, std::filesystem::path installed);

    [[nodiscard]] const std::filesystem::path& path() const { return folder_; }

    // Its own, and then the installed ones that those do not hide.
    [[nodiscard]] std::vector<ListedDocument> documents(const DocumentKind& kind) const;

    // Where its own file is, or would be.
    [[nodiscard]] std::filesystem::path file_of(const DocumentPath& path) const;

    // Its own, or else the installed one.
    [[nodiscard]] DocumentFile read(const DocumentPath& path) const;

    // Returns the new revision; or nothing, and writes nothing, if the file is not at `revision`.
    std::optional<std::string> write(const DocumentPath& path, const std::string& text,
                                     const std::optional<std::string>& revision);

    // Its own, with no text if that cannot be decoded: the user may still choose to write over it.
    [[nodiscard]] DocumentFile conflicting(const DocumentPath& path) const;

    // The names of its scenarios and recordings.
    [[nodiscard]] std::vector<std::string> worlds() const;

    [[nodiscard]] std::filesystem::path world_file(const std::string& name) const;

private:
    [[nodiscard]] std::filesystem::path folder_of(const DocumentKind& kind) const;
    [[nodiscard]] bool owns(const std::filesystem::path& path) const;

    std::filesystem::path folder_;
    std::filesystem::path installed_; // the config
    std::mutex writing_;
};

} // namespace ebertan::studio
