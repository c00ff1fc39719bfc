#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

namespace ebertan::cli {

// A file that appears whole at `finish`, or not at all. A pipe, a device or a link is written in place.
// Failures throw, naming the file and the cause.
class WholeFile {
public:
    explicit WholeFile(std::filesystem::path path);
    ~WholeFile();

    void write(std::string_view bytes);
    void finish(std::string_view last_bytes = "");

private:
    void check() const;

    std::filesystem::path path_;
    std::filesystem::path draft_; // empty when writing in place, and once finished
    std::ofstream stream_;
};

void write_whole_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace ebertan::cli
