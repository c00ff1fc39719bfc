// Telling the user that an argument names a file of another of our kinds, and what to do with that one.
#pragma once

#include "file_kind.hpp"

namespace ebertan::cli {

// As `check` reports it: "character".
std::string kind_name(FileKind kind);

// "; play it with: ebertan replay game.rec". Empty if the file is of no known kind.
std::string advice_on(const std::string& name);

// "game.rec: this is a recording, not a scenario; play it with…". The first of `wanted` is the one named.
std::string wrong_file_message(const std::string& name, std::initializer_list<FileKind> wanted);

// Throws that message for a file of another kind. What is of no known kind is left to its reader.
void expect_file(const std::string& name, std::initializer_list<FileKind> wanted);

// The same, where a shipped scenario's name will also do.
void expect_scenario(const std::string& name,
                     std::initializer_list<FileKind> wanted = {FileKind::Scenario, FileKind::TiledMap});

// A folder of that name does not hide it.
bool is_shipped_name(const std::string& name);

} // namespace ebertan::cli
