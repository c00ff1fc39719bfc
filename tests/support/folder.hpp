// The files that tests write and read.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ebertan::test {

// A new temporary folder, removed with this object.
class Folder {
public:
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    // Makes the folders on the way, and returns the whole path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view contents);

private:
    std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);

// A file of tests/samples.
std::filesystem::path sample(const std::filesystem::path& name);

// The public maps, which are not part of the project. Give a test that reads them
// `* doctest::skip(!has_shared_data())`.
std::filesystem::path shared_data(const std::filesystem::path& name);
bool has_shared_data();

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace ebertan::test
