#include "file_bytes.hpp"

#include <fstream>
#include <sstream>

namespace ebertan::cli {

std::string file_bytes(const std::filesystem::path& file) {
    const auto failure = [&](const char* cause) {
        return std::runtime_error(file.string() + ": cannot be read: " + cause);
    };
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
        throw failure(std::filesystem::exists(file, ignored) ? "it is not a plain file"
                                                             : "there is no such file");
    }
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw failure("check its permissions");
    }
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

} // namespace ebertan::cli
