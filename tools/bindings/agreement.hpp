#pragma once

#include <string>
#include <string_view>

namespace ebertan::bindings {

// A line for each thing in which the tables differ from this text of plugin.h.
std::string disagreements(std::string_view header);

} // namespace ebertan::bindings
