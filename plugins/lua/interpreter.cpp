#include "interpreter.hpp"

#include "modules.hpp"
#include "native.hpp"

#include <cstdlib>
#include <stdexcept>

namespace ebertan::lua {
namespace {

// What runtime/main.lua returns, which stays at the bottom of the stack.
enum Entry : int { Explain = 1, Refusal, Add, Think, Remove, Cost, Travel, Declared };
constexpr int entry_count = Declared;

struct Opening {
    Cursor* cursor;
    const Source* source;
};

// With the table `package` on top of the stack.
void preload_modules(lua_State* lua) {
    lua_getfield(lua, -1, "preload");
    for (const Module& module : runtime_modules()) {
        const char* chunk_name = lua_pushfstring(lua, "=ebertan.%s", module.name);
        if (luaL_loadbuffer(lua, module.source.data(), module.source.size(), chunk_name) != 0) {
            lua_error(lua);
        }
        lua_setfield(lua, -3, module.name);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

// Likewise.
void provide_native(lua_State* lua, Cursor& cursor) {
    lua_getfield(lua, -1, "loaded");
    lua_newtable(lua);
    add_layout(lua);
    add_services(lua, cursor);
    add_engine(lua, cursor);
    lua_setfield(lua, -2, "native");
    lua_pop(lua, 1);
}

// The state's own globals, with the whole standard library, are the runtime's. A script never sees them.
int start_runtime(lua_State* lua) {
    const Opening& opening = *static_cast<Opening*>(lua_touserdata(lua, 1));
    luaL_openlibs(lua);
    lua_getglobal(lua, "package");
    preload_modules(lua);
    provide_native(lua, *opening.cursor);

    lua_getglobal(lua, "require");
    lua_pushstring(lua, "main");
    lua_call(lua, 1, 1);
    lua_pushstring(lua, opening.source->path.c_str());
    lua_pushlstring(lua, opening.source->text.data(), opening.source->text.size());
    lua_call(lua, 2, entry_count);
    return entry_count;
}

// Reads a Lua array without allocating, and so without the risk of a Lua error.
class Array {
public:
    Array(lua_State* lua, int index) : lua_(lua), index_(index) {}

    [[nodiscard]] std::optional<std::string> text(int item) const {
        lua_rawgeti(lua_, index_, item);
        const char* found = lua_tostring(lua_, -1);
        lua_pop(lua_, 1);
        return found == nullptr ? std::nullopt : std::optional<std::string>(found);
    }

    [[nodiscard]] double number(int item) const {
        lua_rawgeti(lua_, index_, item);
        const double found = lua_tonumber(lua_, -1);
        lua_pop(lua_, 1);
        return found;
    }

    // The result stays on the stack.
    [[nodiscard]] Array array(int item) const {
        lua_rawgeti(lua_, index_, item);
        return {lua_, lua_gettop(lua_)};
    }

private:
    lua_State* lua_;
    int index_;
};

// runtime/declaration.lua lays it out.
Declaration read_declaration(const Array& declared) {
    Declaration declaration{.help = declared.text(1).value_or("")};
    const Array states = declared.array(2);
    for (int item = 1; const auto state = states.text(item); ++item) {
        declaration.states.push_back(*state);
    }
    const Array parameters = declared.array(3);
    for (int item = 1; const auto name = parameters.text(item); item += 6) {
        declaration.parameters.push_back({.name = *name,
                                          .type = static_cast<uint32_t>(parameters.number(item + 1)),
                                          .fallback = parameters.text(item + 2),
                                          .help = parameters.text(item + 3).value_or(""),
                                          .min = parameters.number(item + 4),
                                          .max = parameters.number(item + 5)});
    }
    return declaration;
}

const char* error_text(lua_State* lua) {
    return lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "an error that cannot be described";
}

// The runtime refuses a script with {cause, line}. Any other error is the engine's own.
void report_refusal(lua_State* lua, const ebt_host* host, const std::string& path) {
    if (!lua_istable(lua, -1)) {
        host->report(host, EBT_LOG_ERROR, path.c_str(), 0, error_text(lua));
        return;
    }
    const Array refusal(lua, lua_gettop(lua));
    host->report(host, EBT_LOG_ERROR, path.c_str(), static_cast<uint32_t>(refusal.number(2)),
                 refusal.text(1).value_or("").c_str());
}

void push_numbers(lua_State* lua, std::initializer_list<double> numbers) {
    for (const double number : numbers) {
        push_number(lua, number);
    }
}

void push_coordinates(lua_State* lua, ebt_cell cell) {
    lua_pushinteger(lua, cell.x);
    lua_pushinteger(lua, cell.z);
}

// (ground, the cost of runtime/hooks.lua)
int call_cost(lua_State* lua) {
    ebt_ground& ground = *static_cast<ebt_ground*>(lua_touserdata(lua, 1));
    push_coordinates(lua, ground.cell);
    push_number(lua, ground.height);
    lua_pushstring(lua, ground.kind);
    push_number(lua, ground.cost);
    lua_call(lua, lua_gettop(lua) - 2, 1);
    ground.cost = static_cast<float>(luaL_optnumber(lua, -1, ground.cost));
    return 0;
}

// (step, the travel of runtime/hooks.lua) -> animation
int call_travel(lua_State* lua) {
    ebt_step& step = *static_cast<ebt_step*>(lua_touserdata(lua, 1));
    push_number(lua, step.npc);
    push_coordinates(lua, step.from);
    push_coordinates(lua, step.to);
    lua_pushstring(lua, step.kind);
    push_numbers(lua, {step.cost, step.rise, static_cast<double>(step.pace), step.speed});
    lua_call(lua, lua_gettop(lua) - 2, 2);
    step.speed = static_cast<float>(lua_tonumber(lua, -2));
    step.animation = lua_tostring(lua, -1);
    return 1;
}

// Leaves the result or the error on the stack, until the next call.
bool call_hook(lua_State* lua, lua_CFunction call, void* subject, Entry hook, Entry handler) {
    lua_settop(lua, Travel);
    lua_pushcfunction(lua, call);
    lua_pushlightuserdata(lua, subject);
    lua_pushvalue(lua, hook);
    return lua_pcall(lua, 2, 1, handler) == 0;
}

} // namespace

Interpreter::Interpreter(const ebt_host* host)
    : cursor_{.host = host}, lua_(lua_newstate(allocate, this), lua_close) {
    if (!lua_) {
        throw std::runtime_error("cannot create a Lua state");
    }
}

void* Interpreter::allocate(void* self, void* block, size_t old_size, size_t new_size) {
    // Without a block, Lua 5.4 passes the kind of object as `old_size`.
    const size_t released = block == nullptr ? 0 : old_size;
    void* moved = nullptr;
    if (new_size == 0) {
        std::free(block);
    } else if (moved = std::realloc(block, new_size); moved == nullptr) {
        return nullptr;
    }
    static_cast<Interpreter*>(self)->bytes_held_ += new_size - released;
    return moved;
}

std::optional<Declaration> Interpreter::open(const Source& source) {
    lua_State* lua = lua_.get();
    Opening opening{&cursor_, &source};
    lua_pushcfunction(lua, start_runtime);
    lua_pushlightuserdata(lua, &opening);
    if (lua_pcall(lua, 1, entry_count, 0) != 0) {
        report_refusal(lua, cursor_.host, source.path);
        return std::nullopt;
    }
    Declaration declaration = read_declaration({lua, Declared});
    declaration.thinks = lua_isfunction(lua, Think);
    declaration.prices = lua_isfunction(lua, Cost);
    declaration.travels = lua_isfunction(lua, Travel);
    lua_settop(lua, Travel);
    tune_collector(lua);
    return declaration;
}

ebt_status Interpreter::add(const ebt_batch& batch) {
    return serve(Add, batch);
}

ebt_status Interpreter::think(const ebt_batch& batch) {
    return serve(Think, batch);
}

ebt_status Interpreter::serve(int entry, const ebt_batch& batch) {
    for (uint32_t first = 0; first < batch.count; first += Cursor::most_turns) {
        cursor_.line_up(batch, first);
        if (!take_turns(entry)) {
            return EBT_FAILED;
        }
    }
    return EBT_OK;
}

// The entry loops over the turns by itself. After an error, calling it again goes on with the next NPC.
bool Interpreter::take_turns(int entry) {
    lua_State* lua = lua_.get();
    while (true) {
        cursor_.senses = nullptr;
        lua_pushvalue(lua, entry);
        if (lua_pcall(lua, 0, 0, Explain) == 0) {
            return true;
        }
        if (cursor_.senses == nullptr) {
            lua_pop(lua, 1);
            return false;
        }
        cursor_.host->fault(cursor_.host, cursor_.senses, error_text(lua));
        lua_pop(lua, 1);
    }
}

void Interpreter::remove(uint32_t slot) {
    lua_State* lua = lua_.get();
    lua_pushvalue(lua, Remove);
    lua_pushinteger(lua, static_cast<lua_Integer>(slot) + 1);
    if (lua_pcall(lua, 1, 0, 0) != 0) {
        lua_pop(lua, 1); // the slot's next `add` replaces what is left in it
    }
}

ebt_status Interpreter::price(ebt_ground& ground, const std::string& path) {
    if (call_hook(lua_.get(), call_cost, &ground, Cost, Refusal)) {
        return EBT_OK;
    }
    report_refusal(lua_.get(), cursor_.host, path);
    return EBT_BAD_INPUT;
}

ebt_status Interpreter::travel(ebt_step& step) {
    if (call_hook(lua_.get(), call_travel, &step, Travel, Explain)) {
        return EBT_OK;
    }
    step.failure = error_text(lua_.get());
    return EBT_FAILED;
}

} // namespace ebertan::lua
