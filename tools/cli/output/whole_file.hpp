#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

namespace ebertan::cli {

// A file that appears whole at `finish`, or not at all. A pipe, a device or a link is written in place.
// Failures throw, naming the file and the cause.
class WholeFile {
public:
    // AtOnce writes any file in place, for a reader who follows it.
    enum class Appears : uint8_t { Whole, AtOnce };

    explicit WholeFile(std::filesystem::path path, Appears appears = Appears::Whole);
    ~WholeFile();

    void write(std::string_view bytes);
    void flush();
    void finish(std::string_view last_bytes = "");

private:
    void check() const;

    std::filesystem::path path_;
    std::filesystem::path draft_; // empty when writing in place, and once finished
    std::ofstream stream_;
};

void write_whole_file(const std::filesystem::path& path, std::string_view bytes);

// Whether it is a pipe or a device.
bool is_stream(const std::filesystem::path& path);

// Throws unless a plain file could be put there. Whatever is there stays as it is.
void check_replaceable(const std::filesystem::path& path);

} // namespace ebertan::cli
