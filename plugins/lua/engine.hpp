// Which engine this build of the plugin runs on. The folders lua/ and luajit/ hold all that differs.
#pragma once

namespace ebertan::lua {

extern const char* const engine_name;
extern const char* const engine_help;
extern const bool engine_has_integers;

} // namespace ebertan::lua
