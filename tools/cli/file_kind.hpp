// Which of our kinds a file is, by its first bytes or else by its extension.
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>

namespace ebertan::cli {

enum class FileKind : uint8_t {
    Unknown,  // also what is missing, or is a pipe or a device
    OtherXml, // its root is none of ours, or it has none
    Folder,
    Scenario,
    Character,
    Actions,
    Machine,
    Tree,
    Settings, // of BasicFSM
    Dialogue,
    Mover,
    Story,
    Query,
    Script,
    Map,
    TiledMap,
    Tileset,
    Save,
    Recording,
    Library,
    Source, // of a library
};

// It reads only a file's start.
FileKind file_kind(const std::filesystem::path& file);

FileKind kind_by_extension(const std::filesystem::path& file);

// In lower case; empty if it has none. The file need not be well formed.
std::string root_element_of(const std::filesystem::path& file);

// The first by name of the folder's files that is of one of these kinds.
std::optional<std::filesystem::path> first_file_in(const std::filesystem::path& folder,
                                                   std::initializer_list<FileKind> kinds);

} // namespace ebertan::cli
