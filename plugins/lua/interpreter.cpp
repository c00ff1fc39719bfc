#include "interpreter.hpp"

#include "conversions.hpp"
#include "memento.hpp"
#include "modules.hpp"
#include "native.hpp"

#include <new>

namespace ebertan::lua {
namespace {

// What runtime/main.lua returns, which stays at the bottom of the stack.
enum Entry : int {
    Explain = 1,
    Refusal,
    Add,
    Think,
    Remove,
    Release,
    Save,
    Restore,
    Weigh,
    Cost,
    Travel,
    Story,
    Perform,
    Timing,
    Declared
};
constexpr int entry_count = Declared;
constexpr int last_kept_entry = Timing;

struct Opening {
    Cursor* cursor;
    Sources* sources;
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
// As debug.getinfo(2, "f").func, which would make a table.
int caller(lua_State* lua) {
    lua_Debug frame;
    return lua_getstack(lua, 2, &frame) != 0 && lua_getinfo(lua, "f", &frame) != 0 ? 1 : 0;
}

void provide_native(lua_State* lua, Cursor& cursor, Sources& sources) {
    lua_getfield(lua, -1, "loaded");
    lua_newtable(lua);
    lua_newtable(lua);
    lua_setfield(lua, -2, "queries");
    add_layout(lua);
    add_numbers(lua, cursor);
    add_services(lua, cursor);
    add_functions(lua, cursor);
    add_director(lua, cursor);
    add_sources(lua, sources);
    add_action_memory(lua);
    add_engine(lua, cursor);
    set_function(lua, "limit_memory", Allowance::enforce, nullptr);
    set_function(lua, "caller", caller, nullptr);
    set_function(lua, "audit_memory", Allowance::audit_if_due, nullptr);
    lua_pushthread(lua);
    lua_setfield(lua, -2, "main_thread");
    lua_setfield(lua, -2, "native");
    lua_pop(lua, 1);
}

struct Transfer {
    ebt_memento* memento;
    const std::string* other_signature;
};

// Pushes the function that is this one's upvalue, and its first argument.
const Transfer& begin_transfer(lua_State* lua) {
    const Transfer& transfer = *static_cast<Transfer*>(lua_touserdata(lua, 1));
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushinteger(lua, static_cast<lua_Integer>(transfer.memento->slot) + 1);
    return transfer;
}

// (transfer)
int call_save(lua_State* lua) {
    ebt_memento& memento = *begin_transfer(lua).memento;
    lua_pushboolean(lua, memento.in_place != 0 ? 1 : 0);
    lua_call(lua, 2, 2);
    write_values(lua, memento);
    return 0;
}

// (transfer)
int call_restore(lua_State* lua) {
    const Transfer& transfer = begin_transfer(lua);
    push_values(lua, *transfer.memento);
    if (transfer.other_signature == nullptr) {
        lua_pushnil(lua);
    } else {
        lua_pushlstring(lua, transfer.other_signature->data(), transfer.other_signature->size());
    }
    lua_call(lua, 4, 0);
    return 0;
}

// Puts `call` in the place of an entry, which becomes its upvalue.
void wrap_entry(lua_State* lua, Entry entry, lua_CFunction call) {
    const int index = lua_gettop(lua) - entry_count + entry;
    lua_pushvalue(lua, index);
    lua_pushcclosure(lua, call, 1);
    lua_replace(lua, index);
}

// The state's own globals, with the whole standard library, are the runtime's. A script never sees them.
int start_runtime(lua_State* lua) {
    const Opening& opening = *static_cast<Opening*>(lua_touserdata(lua, 1));
    luaL_openlibs(lua);
    lua_getglobal(lua, "package");
    preload_modules(lua);
    provide_native(lua, *opening.cursor, *opening.sources);

    lua_getglobal(lua, "require");
    lua_pushstring(lua, "main");
    lua_call(lua, 1, 1);
    lua_pushstring(lua, opening.sources->path().c_str());
    lua_call(lua, 1, entry_count);
    wrap_entry(lua, Save, call_save);
    wrap_entry(lua, Restore, call_restore);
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

    [[nodiscard]] size_t length() const { return list_length(lua_, index_); }

    // With all that is above it.
    void pop() const { lua_settop(lua_, index_ - 1); }

private:
    lua_State* lua_;
    int index_;
};

std::vector<Declaration::Parameter> read_parameters(const Array& listed) {
    std::vector<Declaration::Parameter> parameters;
    for (int item = 1; const auto name = listed.text(item); item += 6) {
        parameters.push_back({.name = *name,
                              .type = static_cast<uint32_t>(listed.number(item + 1)),
                              .fallback = listed.text(item + 2),
                              .help = listed.text(item + 3).value_or(""),
                              .min = listed.number(item + 4),
                              .max = listed.number(item + 5)});
    }
    return parameters;
}

std::vector<Declaration::Action> read_actions(const Array& listed) {
    std::vector<Declaration::Action> actions(listed.length());
    uint32_t number = 0;
    for (Declaration::Action& action : actions) {
        const Array declared = listed.array(static_cast<int>(++number));
        action = {number, declared.text(1).value_or(""), declared.text(2).value_or(""),
                  read_parameters(declared.array(3))};
        const Array memory = declared.array(4);
        for (int item = 1; const auto name = memory.text(item); item += 2) {
            action.memory.push_back({*name, static_cast<uint32_t>(memory.number(item + 1))});
        }
        declared.pop();
    }
    return actions;
}

// runtime/declaration.lua lays it out.
Declaration read_declaration(const Array& declared) {
    Declaration declaration{.help = declared.text(1).value_or(""), .signature = declared.text(5).value_or("")};
    const Array states = declared.array(2);
    const Array animations = declared.array(4);
    for (int item = 1; const auto state = states.text(item); ++item) {
        declaration.states.push_back(*state);
        declaration.animations.push_back(animations.text(item));
    }
    declaration.parameters = read_parameters(declared.array(3));
    declaration.actions = read_actions(declared.array(6));
    return declaration;
}

// LuaJIT's first error on a thread has the system allocate thread-local data, which ends the process if it
// cannot. So that error must not be the one of having no memory.
void rehearse_error(lua_State* lua) {
    lua_pushcfunction(lua, lua_error);
    lua_pushnil(lua);
    lua_pcall(lua, 1, 0, 0);
    lua_pop(lua, 1);
}

const char* error_text(lua_State* lua) {
    return lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "an error that cannot be described";
}

// The runtime refuses a script with {cause, line, path}. Any other error is the engine's own.
void report_refusal(lua_State* lua, const ebt_host* host, const std::string& path) {
    if (!lua_istable(lua, -1)) {
        host->report(host, EBT_LOG_ERROR, path.c_str(), 0, error_text(lua));
        return;
    }
    const Array refusal(lua, lua_gettop(lua));
    host->report(host, EBT_LOG_ERROR, refusal.text(3).value_or(path).c_str(),
                 static_cast<uint32_t>(refusal.number(2)), refusal.text(1).value_or("").c_str());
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

// (ground, the cost of runtime/styles/hooks.lua)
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

// (step, the travel of runtime/styles/hooks.lua) -> animation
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

// (turn, the function of runtime/styles/story.lua)
int call_story(lua_State* lua) {
    push(lua, *static_cast<ebt_story_turn*>(lua_touserdata(lua, 1)));
    lua_call(lua, 1, 0);
    return 0;
}

struct ActionStep {
    const Declaration::Action* action;
    const ebt_call* call;
};

// (step, the perform of runtime/actions.lua)
int call_perform(lua_State* lua) {
    const auto [action, call] = *static_cast<ActionStep*>(lua_touserdata(lua, 1));
    ebt_performance& performance = *call->performance;
    const size_t count = performance.step == EBT_LASTING_HALT ? 0 : action->parameters.size();
    luaL_checkstack(lua, static_cast<int>(count) + LUA_MINSTACK, nullptr);
    push_numbers(lua, {static_cast<double>(action->number), static_cast<double>(performance.step)});
    push_memory(lua, action->memory, performance.memory);
    for (const ebt_value& argument : std::span(call->arguments, count)) {
        push(lua, argument);
    }
    lua_call(lua, lua_gettop(lua) - 2, 2);
    performance.outcome = id_at(lua, -2);
    store_memory(lua, action->memory, performance.memory);
    return 0;
}

} // namespace

std::vector<ebt_parameter> described(const std::vector<Declaration::Parameter>& declared) {
    std::vector<ebt_parameter> parameters;
    parameters.reserve(declared.size());
    for (const Declaration::Parameter& one : declared) {
        parameters.push_back({.size = sizeof(ebt_parameter),
                              .type = one.type,
                              .name = one.name.c_str(),
                              .fallback = one.fallback ? one.fallback->c_str() : nullptr,
                              .help = one.help.c_str(),
                              .min = one.min,
                              .max = one.max});
    }
    return parameters;
}

Interpreter::Interpreter(const ebt_host* host)
    : cursor_{.host = host}, lua_(lua_newstate(Allowance::allocate, &allowance_), lua_close) {
    if (!lua_) {
        throw std::bad_alloc();
    }
    rehearse_error(lua_.get());
}

std::optional<Declaration> Interpreter::open(Sources& sources) {
    lua_State* lua = lua_.get();
    Opening opening{&cursor_, &sources};
    const size_t modules_known = sources.asked_for.size();
    lua_pushcfunction(lua, start_runtime);
    lua_pushlightuserdata(lua, &opening);
    if (lua_pcall(lua, 1, entry_count, 0) != 0) {
        if (allowance_.ran_out()) {
            throw std::bad_alloc();
        }
        if (sources.asked_for.size() == modules_known) {
            report_refusal(lua, cursor_.host, sources.path());
        }
        return std::nullopt;
    }
    Declaration declaration = read_declaration({lua, Declared});
    declaration.thinks = lua_isfunction(lua, Think);
    declaration.prices = lua_isfunction(lua, Cost);
    declaration.travels = lua_isfunction(lua, Travel);
    declaration.directs = lua_isfunction(lua, Story);
    lua_settop(lua, last_kept_entry);
    allowance_.settle();
    tune_engine(lua);
    return declaration;
}

ebt_status Interpreter::add(const ebt_batch& batch) {
    for (uint32_t index = 0; index < batch.count; ++index) {
        cursor_.sleepers.wake(EBT_AT(const ebt_senses, batch.senses, batch.senses_stride, index)->slot);
    }
    return serve(Add, batch);
}

// A census may condemn any NPC, which must then fault in the same tick as if it had not slept.
void Interpreter::prepare() {
    if (!allowance_.is_far_from_limit()) {
        cursor_.sleepers.take_back(cursor_.host);
    }
}

ebt_status Interpreter::think(const ebt_batch& batch) {
    if (const std::optional<uint64_t> bearable = allowance_.bearable_at(batch.tick)) {
        take_census(*bearable);
    }
    return serve(Think, batch);
}

// Those that it condemns fault at their next think.
void Interpreter::take_census(uint64_t bearable) {
    lua_State* lua = lua_.get();
    lua_pushvalue(lua, Weigh);
    lua_pushnumber(lua, static_cast<double>(bearable));
    allowance_.unlimited([&] { lua_pcall(lua, 1, 0, 0) == 0 ? cursor_.sleepers.wake_all() : lua_pop(lua, 1); });
}

ebt_status Interpreter::serve(int entry, const ebt_batch& batch) {
    cursor_.handed_over = 0;
    for (uint32_t first = 0; first < batch.count; first += Cursor::most_turns) {
        cursor_.line_up(batch, first, allowance_.is_far_from_limit());
        if (cursor_.turn_count > 0 && !take_turns(entry)) {
            return unless_out_of_memory(EBT_FAILED);
        }
    }
    return unless_out_of_memory(EBT_OK);
}

ebt_status Interpreter::unless_out_of_memory(ebt_status status) {
    return allowance_.ran_out() ? ebt_status{EBT_OUT_OF_MEMORY} : status;
}

// The entry loops over the turns by itself. After an error, calling it again goes on with the next NPC.
bool Interpreter::take_turns(int entry) {
    lua_State* lua = lua_.get();
    while (true) {
        cursor_.senses = nullptr;
        lua_pushvalue(lua, entry);
        if (run(0, 0, Explain)) {
            return true;
        }
        if (cursor_.senses == nullptr) {
            lua_pop(lua, 1);
            return false;
        }
        cursor_.host->fault(cursor_.host, cursor_.senses, error_text(lua));
        lua_pop(lua, 1);
        remove(cursor_.senses->slot); // at once, so that what it hoarded is not held against the next
    }
}

// Leaves the result or the error on the stack, until the next call.
bool Interpreter::call_hook(lua_CFunction call, void* subject, int hook, int handler) {
    lua_State* lua = lua_.get();
    ++cursor_.runs;
    cursor_.handed_over = 0;
    lua_settop(lua, last_kept_entry);
    lua_pushcfunction(lua, call);
    lua_pushlightuserdata(lua, subject);
    lua_pushvalue(lua, hook);
    return run(2, 1, handler);
}

// As lua_pcall, but the handler also hears of an allocation that was refused.
bool Interpreter::run(int arguments, int results, int handler) {
    lua_State* lua = lua_.get();
    allowance_.settle();
    if (line_timer_) {
        line_timer_->begin();
    }
    const int status = lua_pcall(lua, arguments, results, handler);
    if (line_timer_) {
        line_timer_->end();
    }
    if (status == LUA_ERRMEM || status == LUA_ERRERR) {
        allowance_.settle();
        lua_pushvalue(lua, handler);
        lua_insert(lua, -2);
        lua_pcall(lua, 1, 1, 0);
    }
    return status == 0;
}

void Interpreter::remove(uint32_t slot) {
    lua_State* lua = lua_.get();
    lua_pushvalue(lua, Remove);
    lua_pushinteger(lua, static_cast<lua_Integer>(slot) + 1);
    if (lua_pcall(lua, 1, 0, 0) != 0) {
        lua_pop(lua, 1); // the slot's next `add` replaces what is left in it
    }
}

void Interpreter::release(uint32_t parameter_set) {
    lua_State* lua = lua_.get();
    allowance_.settle(); // so that no audit interrupts it; it allocates nothing
    lua_pushvalue(lua, Release);
    lua_pushinteger(lua, static_cast<lua_Integer>(parameter_set));
    if (lua_pcall(lua, 1, 0, 0) != 0) {
        lua_pop(lua, 1);
    }
}

void Interpreter::time_lines(bool on) {
    allowance_.settle(); // which gives the hook back
    if (line_timer_) {
        line_timer_->detach();
    }
    if (on) {
        line_timer_ = std::make_unique<LineTimer>(lua_.get(), Timing);
        line_timer_->attach();
    }
}

void Interpreter::add_line_times(LineTimes& times) const {
    if (line_timer_) {
        line_timer_->add_to(times);
    }
}

ebt_status Interpreter::save(ebt_memento& memento) {
    return transfer(Save, memento, nullptr);
}

ebt_status Interpreter::restore(ebt_memento& memento, const std::string* other_signature) {
    cursor_.sleepers.wake(memento.slot);
    return transfer(Restore, memento, other_signature);
}

ebt_status Interpreter::transfer(int entry, ebt_memento& memento, const std::string* other_signature) {
    lua_State* lua = lua_.get();
    Transfer subject{&memento, other_signature};
    cursor_.senses = nullptr;
    allowance_.settle();
    lua_settop(lua, last_kept_entry);
    lua_pushvalue(lua, entry);
    lua_pushlightuserdata(lua, &subject);
    int status = 0;
    allowance_.unlimited([&] { status = lua_pcall(lua, 1, 0, 0); });
    if (status == 0) {
        return EBT_OK;
    }
    memento.failure = error_text(lua);
    return unless_out_of_memory(EBT_FAILED);
}

ebt_status Interpreter::price(ebt_ground& ground, const std::string& path) {
    if (call_hook(call_cost, &ground, Cost, Refusal)) {
        return EBT_OK;
    }
    report_refusal(lua_.get(), cursor_.host, path);
    return unless_out_of_memory(EBT_BAD_INPUT);
}

ebt_status Interpreter::travel(ebt_step& step) {
    if (call_hook(call_travel, &step, Travel, Explain)) {
        return EBT_OK;
    }
    step.failure = error_text(lua_.get());
    return unless_out_of_memory(EBT_FAILED);
}

ebt_status Interpreter::direct(ebt_story_turn& turn) {
    cursor_.director = turn.director;
    if (call_hook(call_story, &turn, Story, Explain)) {
        return EBT_OK;
    }
    turn.failure = error_text(lua_.get());
    return unless_out_of_memory(EBT_FAILED);
}

// Its draws are not those of the behaviour, nor of another action in the same think.
ebt_status Interpreter::perform(const Declaration::Action& action, ebt_call& call) {
    ActionStep step{&action, &call};
    cursor_.line_up(call);
    cursor_.first_draw = stirred(call.performance->step, action.name);
    if (call_hook(call_perform, &step, Perform, Explain)) {
        return EBT_OK;
    }
    call.failure = error_text(lua_.get());
    return unless_out_of_memory(EBT_FAILED);
}

} // namespace ebertan::lua
