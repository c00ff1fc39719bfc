// The part of the plugin that is written in Lua, as the build embeds it.
#pragma once

#include <span>
#include <string_view>

namespace ebertan::lua {

struct Module {
    const char* name;
    std::string_view source;
};

std::span<const Module> runtime_modules();

} // namespace ebertan::lua
