#pragma once

#include "action_memory.hpp"
#include "allowance.hpp"
#include "cursor.hpp"
#include "line_timer.hpp"
#include "sources.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

struct lua_State;

namespace ebertan::lua {

// What a script says of itself.
struct Declaration {
    struct Parameter {
        std::string name;
        uint32_t type;
        std::optional<std::string> fallback;
        std::string help;
        double min;
        double max;
    };

    struct Action {
        uint32_t number; // from 1
        std::string name;
        std::string help;
        std::vector<Parameter> parameters;
        std::vector<MemoryField> memory;
    };

    std::string help;
    std::vector<std::string> states;
    std::vector<std::optional<std::string>> animations; // one for each state
    std::vector<Parameter> parameters;
    std::string signature; // tells a later version of the script what has been edited
    std::vector<Action> actions;
    bool thinks = false;
    bool prices = false;
    bool travels = false;
    bool directs = false;
};

// These point into `declared`.
std::vector<ebt_parameter> described(const std::vector<Declaration::Parameter>& declared);

// One Lua state, which runs one script: for the NPCs of one lane, as a mover's hooks and a task script, or for
// one step of a lasting action at a time.
class Interpreter {
public:
    explicit Interpreter(const ebt_host* host);
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;

    // Runs the script's top level. On failure it has told the host why, and is of no further use. Nor is it if
    // the script has asked for another module, as the load must then begin again.
    std::optional<Declaration> open(Sources& sources);

    ebt_status add(const ebt_batch& batch);
    void prepare();
    ebt_status think(const ebt_batch& batch);
    void remove(uint32_t slot);

    // Forgets the values of a set of parameters, whose number will be given to another.
    void release(uint32_t parameter_set);

    // Of one NPC. A failure that they leave in `memento` lasts until the next call.
    ebt_status save(ebt_memento& memento);
    // `other_signature` is that of the script that saved, or null if that was this one.
    ebt_status restore(ebt_memento& memento, const std::string* other_signature);

    // On failure it has told the host why, at a line of `path`.
    ebt_status price(ebt_ground& ground, const std::string& path);
    // The texts that it leaves in `step` last until the next call.
    ebt_status travel(ebt_step& step);
    // Likewise.
    ebt_status direct(ebt_story_turn& turn);
    // Likewise.
    ebt_status perform(const Declaration::Action& action, ebt_call& call);

    // Starts from zero, or stops.
    void time_lines(bool on);
    void add_line_times(LineTimes& times) const;

    [[nodiscard]] size_t bytes_held() const { return allowance_.held() + cursor_.sleepers.bytes(); }

private:
    ebt_status serve(int entry, const ebt_batch& batch);
    ebt_status unless_out_of_memory(ebt_status status);
    bool take_turns(int entry);
    void take_census(uint64_t bearable);
    bool call_hook(int (*call)(lua_State*), void* subject, int hook, int handler);
    ebt_status transfer(int entry, ebt_memento& memento, const std::string* other_signature);
    bool run(int arguments, int results, int handler);

    Cursor cursor_;
    Allowance allowance_{cursor_};
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
    std::unique_ptr<LineTimer> line_timer_; // once it has been asked for
};

} // namespace ebertan::lua
