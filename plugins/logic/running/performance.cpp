#include "logic/running/performance.hpp"

#include "functions/basics.hpp"
#include "logic/running/calls.hpp"
#include "logic/running/records.hpp"
#include "logic/running/sleep.hpp"

namespace ebertan::logic {
namespace {

std::vector<Compiled> operands_of(const Expression& call, const ebt_host* host, Origin origin) {
    std::vector<Compiled> operands(call.parts.size());
    std::ranges::transform(call.parts, operands.begin(),
                           [&](const Expression& part) { return compile(part, host, origin); });
    return operands;
}

class Performance final : public Runner {
public:
    Performance(const Expression& call, const std::string& identity, Origin origin, Program& program)
        : arguments_(call, operands_of(call, program.host, origin)), id_(call.index), text_(call.text),
          origin_(origin) {
        const ebt_function& function = *program.host->function(program.host, id_);
        const std::string name = identity + ": " + call.name + ' ' + std::to_string(function.memory_version) +
                                 ' ' + std::to_string(function.memory_size);
        status_ = program.memory.add<uint8_t>(name);
        memory_ = program.memory.add<uint64_t>(name + " memory", (function.memory_size + 7) / 8);
        has_memory_ = function.memory_size > 0;
        always_moves_ = always_moves(function);
        orderers_ = program.orderers;
        number_ = static_cast<uint16_t>(1 + (Memory::hash_of(name) >> 16U) % UINT16_MAX);
        program.performances.emplace_back(number_, status_);
        if (function.data == basics::mark() && call.name == "Wait" && is_steady(call.parts[0], program.host)) {
            alarm_ = alarm_at({memory_.offset});
        }
    }

    [[nodiscard]] Outcomes think(const Cohort& cohort, Members members) const override {
        Outcomes outcomes{cohort.holding(status_, members, status::success),
                          cohort.holding(status_, members, status::failure)};
        if (const Members open = members & ~outcomes.ended(); open != 0) {
            arguments_.for_each_of(cohort, open, [&](uint32_t member, const ebt_value* given) {
                advance(cohort, member, given, outcomes);
            });
            cohort.scratch().restless |= alarm_ ? open & ~outcomes.running : open;
            if (alarm_) {
                cohort.scratch().set_alarm(*alarm_, outcomes.running);
            }
        }
        outcomes.failure |= outcomes.skipped(members); // who have faulted
        return outcomes;
    }

    // Moves stand, so what has set one since must keep it.
    void halt(const Cohort& cohort, Members members) const override {
        const Scratch& scratch = cohort.scratch();
        for_each(cohort.holding(status_, members, status::running) & ~scratch.faulted, [&](uint32_t member) {
            ebt_intent& intent = cohort.npc(member).intent();
            const ebt_intent before = intent;
            perform(cohort, member, EBT_LASTING_HALT, nullptr);
            if (is_among(member, scratch.moved_by_command) ||
                (is_among(member, scratch.moved_by_action) && scratch.actions[member] != this)) {
                intent.move = before.move;
                intent.target = before.target;
            }
            disown(cohort, only(member));
        });
        cohort.set(status_, members, status::idle);
    }

    void explain(const Explaining& npc, uint32_t depth) const override {
        if (npc.at(status_) == status::running && !text_.empty()) {
            npc.active(depth, text_, "action", origin_);
        }
    }

private:
    void disown(const Cohort& cohort, Members members) const {
        for (const Slot<uint16_t> orderer : orderers_) {
            cohort.set(orderer, cohort.holding(orderer, members, number_), 0);
        }
    }

    void advance(const Cohort& cohort, uint32_t member, const ebt_value* given, Outcomes& outcomes) const {
        uint8_t& stored = cohort.at(status_, member);
        const bool starts = stored != status::running;
        const ebt_intent before = cohort.npc(member).intent();
        const uint32_t outcome = perform(cohort, member, starts ? EBT_LASTING_START : EBT_LASTING_RUN, given);
        if (Scratch& scratch = cohort.scratch(); (always_moves_ && outcome == EBT_OUTCOME_RUNNING) ||
                                                 moves_differ(before, cohort.npc(member).intent())) {
            scratch.moved_by_command &= ~only(member);
            scratch.moved_by_action |= only(member);
            scratch.actions[member] = this;
            cohort.at(orderers_[0], member) = number_;
        }
        if (before.face != cohort.npc(member).intent().face) {
            cohort.at(orderers_[1], member) = number_;
        }
        if (outcome == EBT_OUTCOME_RUNNING) {
            stored = status::running;
            outcomes.running |= only(member);
        } else {
            stored = outcome == EBT_OUTCOME_SUCCESS ? status::success : status::failure;
            (outcome == EBT_OUTCOME_SUCCESS ? outcomes.success : outcomes.failure) |= only(member);
            disown(cohort, only(member));
        }
    }

    // NOLINTNEXTLINE(modernize-use-nodiscard): a halt has no outcome
    uint32_t perform(const Cohort& cohort, uint32_t member, uint32_t step, const ebt_value* given) const {
        const Npc npc = cohort.npc(member);
        ebt_performance performance{sizeof(ebt_performance), step,
                                    has_memory_ ? &cohort.at(memory_, member) : nullptr};
        if (const char* failure =
                npc.host()->perform(npc.host(), &npc.senses(), &npc.intent(), id_, given,
                                    step == EBT_LASTING_HALT ? 0 : arguments_.size(), &performance)) {
            cohort.fault(member, failure);
            return EBT_OUTCOME_FAILURE;
        }
        return performance.outcome;
    }

    ArgumentList arguments_;
    ebt_function_id id_;
    std::string text_;
    Origin origin_;
    Slot<uint8_t> status_;
    Slot<uint64_t> memory_;
    bool has_memory_;
    bool always_moves_;
    uint16_t number_;
    std::array<Slot<uint16_t>, 2> orderers_;
    Compiled alarm_; // if it only waits
};

} // namespace

std::unique_ptr<Runner> performance_of(const Expression& call, const std::string& identity, Origin origin,
                                       Program& program) {
    return call.type == Type::Unknown ? nullptr
                                      : std::make_unique<Performance>(call, identity, origin, program);
}

void undo_orphaned_orders(const Program& program, const Cohort& cohort, uint32_t member) {
    ebt_intent& intent = cohort.npc(member).intent();
    for (const auto& [orderer, order] :
         {std::pair{program.orderers[0], &intent.move}, {program.orderers[1], &intent.face}}) {
        uint16_t& number = cohort.at(orderer, member);
        const auto is_it = [&](const auto& one) {
            return one.first == number && cohort.at(one.second, member) == status::running;
        };
        if (number != 0 && std::ranges::none_of(program.performances, is_it)) {
            number = 0;
            *order = 0; // which is to stand, and to face ahead
        }
    }
}

} // namespace ebertan::logic
