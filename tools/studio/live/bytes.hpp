#pragma once

#include <bit>
#include <string>

namespace ebertan::studio {

static_assert(std::endian::native == std::endian::little, "the page reads little-endian numbers");

template <class Value>
void append_values(std::string& bytes, const Value* values, size_t count = 1) {
    bytes.append(reinterpret_cast<const char*>(values), count * sizeof(Value));
}

} // namespace ebertan::studio
