// Reviewing a machine that the user names on the command line.
#pragma once

#include "host.hpp"
#include "machine/review.hpp"

namespace ebertan::cli {

// With the plugins and the characters that a scenario which uses it would have. Throws if it cannot be read.
Review review_file(const std::filesystem::path& file, const HostSettings& host);

// "file:line: cause"
std::string remark_in(const std::filesystem::path& file, const Remark& remark);

} // namespace ebertan::cli
