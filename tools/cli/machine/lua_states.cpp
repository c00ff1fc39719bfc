#include "machine/lua_states.hpp"

#include "machine/file_names.hpp"
#include "machine/lua_code.hpp"
#include "machine/lua_words.hpp"
#include "machine/seal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

using LuaLines = std::vector<std::string>;

constexpr size_t longest_lua_line = 120; // as luacheck has it

void add_lines(LuaLines& lines, const LuaLines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

LuaLines conditional_lines(std::vector<std::string> condition, const std::string& statement) {
    std::string line = fmt::format("  if {} then {} end", fmt::join(condition, " "), statement);
    if (line.size() <= longest_lua_line) {
        return {std::move(line)};
    }
    condition.back() += " then";
    LuaLines lines;
    for (const std::string& piece : condition) {
        if (lines.empty() || lines.back().size() + 1 + piece.size() > longest_lua_line) {
            lines.emplace_back(lines.empty() ? "  if" : "     ");
        }
        lines.back() += ' ' + piece;
    }
    add_lines(lines, {"    " + statement, "  end"});
    return lines;
}

void refuse(logic::Findings& findings, logic::Origin origin, const std::string& part) {
    logic::Faults(findings, origin)
        .error("Lua's state files cannot express " + part + ", so it cannot be exported");
}

bool is_always_taken(const machine::Transition& transition) {
    return transition.when.is_constant() && transition.when.value.number != 0;
}

class StateWriter {
public:
    StateWriter(const machine::Machine& model, const machine::State& state, logic::Loading& loading)
        : model_(&model), state_(&state), findings_(&loading.findings), code_(loading.program.host) {}

    std::string text(std::string_view machine_name, std::string_view file_stem) {
        const LuaLines choice = transitions();
        LuaLines enter = calls(state_->enter);
        const LuaLines execute = calls(state_->execute);
        const LuaLines exit = calls(state_->exit);
        add_settings(file_stem);
        if (code_.needs().time_in_state) {
            add_paragraph(
                {"local entered = 0",
                 "local function time_in_state() return (senses.tick - entered) / senses.tick_rate end"});
            enter.insert(enter.begin(), "  entered = senses.tick");
        }
        add_handler("OnEnter", enter);
        add_handler("OnExecute", execute);
        add_handler("OnExit", exit);
        add_handler("ChangeState", choice);
        return fmt::format("{}\n{}\n", fmt::join(head(machine_name), "\n"), fmt::join(body_, "\n"));
    }

private:
    template <class Write>
    void attempt(logic::Origin origin, Write write) {
        try {
            write();
        } catch (const Inexportable& part) {
            refuse(*findings_, origin, part.what());
        }
    }

    LuaLines calls(const std::vector<machine::Step>& steps) {
        LuaLines lines;
        for (const machine::Step& step : steps) {
            attempt(step.origin, [&] { lines.push_back("  " + code_.statement(step.what)); });
        }
        return lines;
    }

    // Its own come before those from any state.
    LuaLines transitions() {
        LuaLines lines;
        bool has_returned = false; // Lua allows nothing after that
        for (const machine::State* source : {state_, &model_->states[machine::root]}) {
            for (const machine::Transition& transition : source->transitions) {
                attempt(transition.origin, [&] {
                    const LuaLines more = lines_of(transition);
                    add_lines(lines, has_returned ? LuaLines() : more);
                    has_returned |= is_always_taken(transition);
                });
            }
        }
        return lines;
    }

    LuaLines lines_of(const machine::Transition& transition) {
        if (!transition.on.empty() || !transition.steps.empty()) {
            throw Inexportable(transition.on.empty() ? "what a transition itself does"
                                                     : "a transition on an event");
        }
        const std::string statement = "return " + lua_string(model_->states[transition.to.front()].name);
        return is_always_taken(transition) ? LuaLines{"  " + statement}
                                           : conditional_lines(code_.condition(transition.when), statement);
    }

    void add_settings(std::string_view file_stem) {
        LuaLines lines;
        if (code_.needs().function_table) {
            lines.push_back(fmt::format("CP_Open({}) -- for the functions whose names Lua has other uses for",
                                        lua_string(lua_function_table)));
        }
        if (state_->name != file_stem) {
            lines.push_back("StateName = " + lua_string(state_->name));
        }
        if (state_ == &model_->states[model_->first_leaf()]) {
            lines.emplace_back("IsStart = true");
        }
        if (!state_->animation.empty()) {
            lines.push_back("Animation = " + lua_string(state_->animation));
        }
        add_paragraph(lines);
    }

    void add_handler(const char* name, LuaLines statements) {
        if (!statements.empty()) {
            statements.insert(statements.begin(), fmt::format("function {}()", name));
            statements.emplace_back("end");
            add_paragraph(statements);
        }
    }

    void add_paragraph(const LuaLines& lines) {
        if (!lines.empty()) {
            body_.emplace_back();
            add_lines(body_, lines);
        }
    }

    // Handlers and named functions are globals, which luacheck cannot know of.
    [[nodiscard]] LuaLines head(std::string_view machine_name) const {
        LuaLines lines{fmt::format("-- A state of the machine {}.", lua_string(machine_name)),
                       "-- luacheck: no global"};
        const auto is_long = [](const std::string& line) { return line.size() > longest_lua_line; };
        if (is_long(lines.front()) || std::ranges::any_of(body_, is_long)) {
            lines.insert(lines.begin(), "-- luacheck: no max line length");
        }
        if (code_.needs().negated_comparison) {
            lines.emplace_back("-- luacheck: ignore 581 (a negated comparison is as the machine has it)");
        }
        return lines;
    }

    const machine::Machine* model_;
    const machine::State* state_;
    logic::Findings* findings_;
    LuaCode code_;
    LuaLines body_;
};

} // namespace

std::vector<StateFile> state_files_of(const machine::Machine& model, std::string_view name,
                                      logic::Loading& loading) {
    std::vector<StateFile> files;
    for (const machine::State& state : std::span(model.states).subspan(1)) {
        if (!state.children.empty()) {
            refuse(loading.findings, state.origin, "states within a state");
        } else if (state.action || state.tree) {
            refuse(loading.findings, state.origin, state.action ? "a lasting action" : "a tree");
        } else if (model.is_flat) {
            const std::string stem = file_stem_of(state.name, files.size() + 1);
            files.push_back({stem + ".lua", sealed(StateWriter(model, state, loading).text(name, stem))});
        }
    }
    return files;
}

} // namespace ebertan::cli
