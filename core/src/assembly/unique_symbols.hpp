// GCC marks a static of an inline function, a template or a class as "unique". The GNU loader then keeps one of
// that name in the whole process, and never unloads the library that has it. A plugin would so run on the
// tables of its own older build, or of another plugin with a class of the same name.
#pragma once

#include <filesystem>

namespace ebertan::core {

// False on other platforms, and of a file that is no library.
bool has_unique_symbols(const std::filesystem::path& library);

// Rewrites them as weak ones, which is what other compilers make. False if the file cannot be written.
bool weaken_unique_symbols(const std::filesystem::path& library);

} // namespace ebertan::core
