// How the library and the tools write a file.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string_view>

namespace ebertan {

// A file that appears whole at `finish`, or not at all: it is written beside its place, flushed to the disk and
// then renamed. Failures throw std::runtime_error, naming the file and the cause; those of the system are
// std::system_error.
class WholeFile {
public:
    enum class Appears : uint8_t {
        Whole,     // but a pipe, a device or a link, such as /dev/stdout, is written in place
        OnlyWhole, // a link's target is replaced, and a pipe or a device is refused
        AtOnce     // any file is written in place, for a reader who follows it
    };

    explicit WholeFile(std::filesystem::path path, Appears appears = Appears::Whole);
    ~WholeFile();
    WholeFile(const WholeFile&) = delete;
    WholeFile& operator=(const WholeFile&) = delete;

    void write(std::string_view bytes);
    void flush();
    void finish(std::string_view last_bytes = "");

private:
    void check(bool went_well) const;

    std::filesystem::path path_;
    std::filesystem::path target_;
    std::filesystem::path draft_; // empty when writing in place, and once finished
    std::FILE* stream_ = nullptr;
};

void write_whole_file(const std::filesystem::path& path, std::string_view bytes,
                      WholeFile::Appears appears = WholeFile::Appears::Whole);

// Whether it is a pipe or a device.
bool is_stream(const std::filesystem::path& path);

// Throws unless a plain file could be put there. Whatever is there stays as it is.
void check_replaceable(const std::filesystem::path& path);

} // namespace ebertan
