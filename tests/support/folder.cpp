#include "support/folder.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace ebertan::test {

namespace fs = std::filesystem;

Folder::Folder() {
    std::random_device random;
    do {
        path_ = fs::temp_directory_path() / ("ebertan-test-" + std::to_string(random()));
    } while (!fs::create_directory(path_));
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Folder::write(const fs::path& name, std::string_view contents) {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

std::string read_file(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path.string());
    }
    std::ostringstream contents;
    contents << file.rdbuf();
    return contents.str();
}

fs::path sample(const fs::path& name) {
    return fs::path(EBERTAN_SOURCE_DIR) / "tests/samples" / name;
}

fs::path shared_data(const fs::path& name) {
    const char* given = std::getenv("EBERTAN_SHARED_DATA");
    return (given != nullptr ? fs::path(given) : fs::path(EBERTAN_SOURCE_DIR) / "../shared/data") / name;
}

bool has_shared_data() {
    return fs::is_directory(shared_data("heightmaps"));
}

} // namespace ebertan::test
