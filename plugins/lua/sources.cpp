#include "sources.hpp"

#include "allowance.hpp"
#include "native.hpp"

#include <algorithm>
#include <new>

namespace ebertan::lua {
namespace {

// What `read` gives for the first argument. Null if that runs out of memory.
template <class Result>
const Result* try_to_read(lua_State* lua, const Result& (Sources::*read)(const char*)) {
    try {
        return &(upvalue<Sources>(lua).*read)(lua_tostring(lua, 1));
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

// (folder) -> names
int list_files(lua_State* lua) {
    const std::vector<std::string>* names = try_to_read(lua, &Sources::files_in);
    if (names == nullptr) {
        return Allowance::run_out(lua);
    }
    push_list(lua, names->size(), [&](size_t index) { lua_pushstring(lua, (*names)[index].c_str()); });
    return 1;
}

// (path) -> text, or nothing
int read_text(lua_State* lua) {
    const std::optional<std::string>* found = try_to_read(lua, &Sources::text_of);
    if (found == nullptr) {
        return Allowance::run_out(lua);
    }
    const std::optional<std::string>& text = *found;
    if (!text) {
        return 0;
    }
    lua_pushlstring(lua, text->data(), text->size());
    return 1;
}

// (name)
int ask_for_module(lua_State* lua) {
    std::vector<std::string>& asked_for = upvalue<Sources>(lua).asked_for;
    try {
        if (std::ranges::count(asked_for, std::string_view(lua_tostring(lua, 1))) == 0) {
            asked_for.emplace_back(lua_tostring(lua, 1));
        }
        return 0;
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): a Lua error must not leave a handler
    }
    return Allowance::run_out(lua);
}

// () -> names
int modules_asked_for(lua_State* lua) {
    const std::vector<std::string>& names = upvalue<Sources>(lua).asked_for;
    push_list(lua, names.size(), [&](size_t index) { lua_pushstring(lua, names[index].c_str()); });
    return 1;
}

} // namespace

const std::vector<std::string>& Sources::files_in(const char* folder) {
    const auto [known, is_new] = folders_.try_emplace(folder);
    for (uint32_t index = 0; is_new; ++index) {
        const char* name = host_->list_files(host_, folder, index);
        if (name == nullptr) {
            break;
        }
        known->second.emplace_back(name);
    }
    return known->second;
}

const std::optional<std::string>& Sources::text_of(const char* file) {
    const auto [known, is_new] = texts_.try_emplace(file);
    size_t length = 0;
    if (const char* text = is_new ? host_->read_text(host_, file, &length) : nullptr) {
        known->second.emplace(text, length);
    }
    return known->second;
}

void add_sources(lua_State* lua, Sources& sources) {
    set_function(lua, "list_files", list_files, &sources);
    set_function(lua, "read_text", read_text, &sources);
    set_function(lua, "ask_for_module", ask_for_module, &sources);
    set_function(lua, "modules_asked_for", modules_asked_for, &sources);
}

} // namespace ebertan::lua
