#pragma once

#include <cstdint>
#include <string>

namespace ebertan::godot {

// Puts each fault in the world's message in Godot's output, with the file and the line that it names. `level`
// is one of EBT_LOG_*. Returns the message as it was shown.
std::string report(uint32_t level, const std::string& message, const char* method);

} // namespace ebertan::godot
