#include "machine/seal.hpp"

#include "output/text.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>

namespace ebertan::cli {

std::string sealed(std::string_view text) {
    boost::crc_32_type checksum;
    checksum.process_bytes(text.data(), text.size());
    return fmt::format(
        "-- Written by `ebertan export`, which will not replace it once it is edited. [{:08x}]\n{}",
        checksum.checksum(), text);
}

bool is_sealed(std::string_view file) {
    const std::string text = replaced(file, "\r\n", "\n");
    const size_t line_end = text.find('\n');
    return line_end != std::string::npos && text == sealed(std::string_view(text).substr(line_end + 1));
}

} // namespace ebertan::cli
