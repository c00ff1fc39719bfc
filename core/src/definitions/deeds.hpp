#pragma once

#include "definitions/kept_value.hpp"
#include "definitions/place_query.hpp"
#include "definitions/records.hpp"
#include "definitions/squad.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <variant>

namespace ebertan::core {

// What a game may order between ticks, and its code through an ebt_director.
namespace input {

struct GiveTask {
    ebt_npc npc = 0;
    std::shared_ptr<const Task> task;
    uint32_t how = 0;

    void transfer(auto& archive) {
        archive(npc, how);
        transfer_task(archive, task);
    }
};

struct CancelTasks {
    ebt_npc npc = 0;

    void transfer(auto& archive) { archive(npc); }
};

struct SetVariable {
    ebt_npc npc = 0;
    std::string name;
    float value = 0;

    void transfer(auto& archive) { archive(npc, name, value); }
};

struct Raise {
    std::string object;
    std::string event;
    ebt_npc npc = 0;

    void transfer(auto& archive) { archive(object, event, npc); }
};

struct GiveStatus {
    ebt_npc npc = 0;
    std::string status;
    float seconds = 0;
    ebt_npc by = 0;

    void transfer(auto& archive) { archive(npc, status, seconds, by); }
};

struct ClearStatus {
    ebt_npc npc = 0;
    std::optional<std::string> status; // or else all

    [[nodiscard]] const char* name() const { return status ? status->c_str() : nullptr; }

    void transfer(auto& archive) { archive(npc, status); }
};

} // namespace input

// Something to tell, which becomes an event.
struct Remark {
    uint32_t event = 0; // EBT_EVENT_*
    std::string text;
    ebt_npc npc = 0; // who tells it, if that is not a thinker

    void transfer(auto& archive) { archive(event, text, npc); }
};

// A few words on why a thinker acts as it does.
class Reason {
public:
    Reason() = default;
    explicit Reason(std::string_view text); // which is cut short between two characters

    [[nodiscard]] bool is_empty() const { return bytes_.front() == '\0'; }
    [[nodiscard]] std::string_view text() const { return {bytes_.begin(), std::ranges::find(bytes_, '\0')}; }

    void transfer(Archive& archive);

private:
    std::array<char, EBT_REASON_BYTES> bytes_{};
};

struct TaskDone {
    void transfer(auto& /*archive*/) {}
};

// A thinker asks for a slot with this tag; or, with none, gives its slot up.
struct ClaimRequest {
    std::string tag;

    void transfer(auto& archive) { archive(tag); }
};

struct NamedCall {
    std::string function;
    std::vector<KeptValue> arguments;

    void transfer(auto& archive) { archive(function, arguments); }
};

using Deed = std::variant<Remark, Message, Stimulus, input::GiveTask, TaskDone, NamedCall, input::CancelTasks,
                          input::SetVariable, input::Raise, ClaimRequest, FormationChange, TokenRequest,
                          BoardWrite, PlaceQuestion, input::GiveStatus, input::ClearStatus, Reason>;

// All of an intent but its state.
void transfer_intent(Archive& archive, ebt_intent& intent);

// All that one call of a game's own code did, so that a replay can do it again without that code.
struct Deeds {
    enum class Of : uint8_t { Add, Think, Prepare, Query, Command, Choice, Story, Step, Performance };

    // To note or to recall them by.
    static uint64_t question(Of kind, ebt_npc npc, std::string_view name = "") {
        return Hash().add(static_cast<uint32_t>(kind), npc).add_text(name).value();
    }

    // Through the host, which checks them as it did at first: for a thinker, and in the act phase.
    void do_again(const ebt_host& host, const ebt_senses& npc, ebt_intent& its_intent);
    void do_again(const ebt_host& host, const ebt_director& director);

    void transfer(Archive& archive);

    std::optional<ebt_intent> intent = std::nullopt; // if it changed
    std::string name = {}; // of the action asked for or chosen, or of a step's animation
    KeptValue result = {};
    std::vector<Deed> deeds = {};
    std::optional<std::string> failure = std::nullopt;
};

// Likewise for one step of a lasting action.
struct PerformedStep {
    void transfer(auto& archive) { archive(deeds, outcome, memory); }

    Deeds deeds = {};
    uint32_t outcome = EBT_OUTCOME_RUNNING;
    std::string memory = {}; // as the step left it
};

} // namespace ebertan::core
