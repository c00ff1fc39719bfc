#include "foundation/limits.hpp"

#include <fmt/format.h>

namespace ebertan::core {

void Limit::check(uint64_t count, const Source& source) const {
    if (count > most) {
        throw InputError(source, cause());
    }
}

std::string Limit::cause() const {
    return fmt::format("too many {}; the most is {}", what, most);
}

} // namespace ebertan::core
