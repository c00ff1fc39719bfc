#pragma once

#include <ebertan/plugin.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ebertan::lua {

// The files of one script. The interpreter that loads it reads them through the host, and each lane's finds
// them here, so all run the same text whatever has happened to the files since.
class Sources {
public:
    Sources(const ebt_host* host, std::string path) : host_(host), path_(std::move(path)) {}

    [[nodiscard]] const std::string& path() const { return path_; }

    // Empty if it is no folder.
    const std::vector<std::string>& files_in(const char* folder);

    // Without a value, the host has reported why.
    const std::optional<std::string>& text_of(const char* file);

    // The modules whose names the script has put together as it loaded, in the order in which it did.
    std::vector<std::string> asked_for;

private:
    const ebt_host* host_;
    std::string path_;
    std::map<std::string, std::vector<std::string>> folders_;
    std::map<std::string, std::optional<std::string>> texts_;
};

} // namespace ebertan::lua
