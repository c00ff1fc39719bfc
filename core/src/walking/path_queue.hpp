#pragma once

#include "roster/npc_index.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <tuple>
#include <vector>

namespace ebertan::core {

class Archive;

// Shares each tick's budget among the kinds of search and the tables, so that no kind of work holds up another,
// and within a kind serves the first to come. What a service overspends comes off its own kind's next share,
// and none begins once the tick's budget is spent.
class PathQueue {
public:
    enum class Line : uint8_t {
        Short,  // searches in a small window
        Far,    // first attempts at far goals, and at other routes
        Near,   // first attempts at near goals that the window did not settle
        Rest,   // paths that a first attempt did not find; they may take many ticks
        Detour, // other routes, likewise. There may be none
    };
    static constexpr size_t line_count = 5;

    struct Service {
        uint64_t work = 0;
        enum class Next : uint8_t { Leaves, Stays, GoesToTheBack } next = Next::Leaves;
    };

    class Worker {
    public:
        // Serves the first who waits, and may serve some behind it at the same time. They may join other lines.
        virtual std::span<const Service> serve(std::span<const NpcIndex> waiting, Line line,
                                               uint32_t allowance) = 0;
        [[nodiscard]] virtual bool has_table_work() const = 0;
        virtual uint64_t work_on_tables(uint64_t allowance) = 0;

    protected:
        ~Worker() = default;
    };

    explicit PathQueue(Worker& worker) : worker_(worker) {}

    // Others have `spent` some of the budget already.
    void begin_tick(uint32_t budget, uint64_t spent);

    void enrol(NpcIndex npc) { lines_of_.resize(std::max<size_t>(lines_of_.size(), npc + 1)); }

    // One who is in that line keeps its place. It may be in others too.
    void join(NpcIndex npc, Line line) {
        if (!is_in(npc, line)) {
            lines_of_[npc] |= bit_of(line);
            lines_[static_cast<size_t>(line)].push(npc);
        }
    }
    [[nodiscard]] bool is_in(NpcIndex npc, Line line) const { return (lines_of_[npc] & bit_of(line)) != 0; }

    // One who is in that line goes ahead of all but the first, and those next to it that are as urgent.
    template <class IsUrgent>
    void hasten(NpcIndex npc, Line line, IsUrgent is_urgent) {
        const std::span<NpcIndex> others = lines_[static_cast<size_t>(line)].all().subspan(1);
        if (const auto place = std::ranges::find(others, npc); place != others.end()) {
            std::rotate(std::find_if_not(others.begin(), place, is_urgent), place, place + 1);
        }
    }

    // As far as their share of the budget goes.
    void serve_short_searches() { spend(static_cast<Account>(Line::Short)); }

    // Spends what is left of the tick's budget.
    void end_tick();

    [[nodiscard]] uint32_t budget() const { return budget_; }

    // In this tick so far.
    [[nodiscard]] uint64_t work_done() const { return work_done_; }
    [[nodiscard]] uint64_t all_work_done() const { return all_work_done_; }

    [[nodiscard]] std::span<const NpcIndex> waiting_in(Line line) const {
        return lines_[static_cast<size_t>(line)].all();
    }

    auto state() { return std::tie(lines_, lines_of_, credits_, work_done_); }
    void transfer(Archive& archive);

private:
    // First in, first out, in memory that it keeps.
    class Waiting {
    public:
        [[nodiscard]] bool empty() const { return first_ == npcs_.size(); }
        [[nodiscard]] std::span<const NpcIndex> all() const { return std::span(npcs_).subspan(first_); }
        [[nodiscard]] std::span<NpcIndex> all() { return std::span(npcs_).subspan(first_); }
        void push(NpcIndex npc) { npcs_.push_back(npc); }
        // With a service for each of the first few.
        void move_up(std::span<const Service> services);
        void transfer(Archive& archive, size_t npc_count);

    private:
        std::vector<NpcIndex> npcs_;
        size_t first_ = 0;
    };

    using Account = size_t; // a line, or the tables
    static constexpr Account tables = line_count;

    static uint8_t bit_of(Line line) { return static_cast<uint8_t>(1U << static_cast<uint32_t>(line)); }
    [[nodiscard]] bool has_work(Account account) const;
    void share_out();
    void spend(Account account);
    uint64_t serve_first(Line line, uint32_t allowance);
    void take_back_credit(Account account);

    Worker& worker_;
    std::array<Waiting, line_count> lines_;
    std::vector<uint8_t> lines_of_;                 // by NPC, a bit for each
    std::array<int64_t, line_count + 1> credits_{}; // a debt, between ticks
    uint32_t budget_ = 0;
    int64_t unshared_ = 0;
    uint64_t work_done_ = 0;
    uint64_t all_work_done_ = 0;
};

} // namespace ebertan::core
