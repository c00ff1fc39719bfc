#include "machine/review_file.hpp"

#include "file_bytes.hpp"
#include "trial/stand_in.hpp"

#include <fmt/core.h>

namespace ebertan::cli {

Review review_file(const std::filesystem::path& file, const HostSettings& host) {
    const std::string bytes = file_bytes(file);
    return review_machine(file.stem().string(), bytes,
                          {.plugin_folders = host.plugin_folders,
                           .no_native_mods = host.no_native_mods,
                           .scenario_folder = home_of(std::filesystem::absolute(file).lexically_normal())});
}

std::string remark_in(const std::filesystem::path& file, const Remark& remark) {
    return remark.line == 0 ? fmt::format("{}: {}", file.string(), remark.text)
                            : fmt::format("{}:{}: {}", file.string(), remark.line, remark.text);
}

} // namespace ebertan::cli
