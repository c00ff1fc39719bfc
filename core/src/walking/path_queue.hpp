#pragma once

#include "roster/npc_index.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <tuple>
#include <vector>

namespace ebertan::core {

class Archive;

// Shares each tick's budget of nodes among short searches, long searches and tables, so that no kind of work
// holds up another, and within a kind serves the first to come. A search runs to its end, and what it
// overspends comes off its own kind's next share.
class PathQueue {
public:
    enum class Line : uint8_t { Short, Long };

    struct Service {
        uint64_t work = 0;
        enum class Next : uint8_t { Done, NeedsLongLine, GoesOn } next = Next::Done;
    };

    class Worker {
    public:
        // Serves the first who waits, and may serve some behind it at the same time. Only the last can go on.
        virtual std::span<const Service> serve(std::span<const NpcIndex> waiting, Line line,
                                               uint32_t allowance) = 0;
        [[nodiscard]] virtual bool has_table_work() const = 0;
        virtual uint64_t work_on_tables(uint64_t allowance) = 0;

    protected:
        ~Worker() = default;
    };

    explicit PathQueue(Worker& worker) : worker_(worker) {}

    void begin_tick(uint32_t budget);

    // An NPC joins once at a time.
    void join(NpcIndex npc, Line line) { lines_[static_cast<size_t>(line)].push(npc); }

    // As far as their share of the budget goes.
    void serve_short_searches() { spend(ShortSearches); }

    // Spends what is left of the tick's budget.
    void end_tick();

    // In this tick so far.
    [[nodiscard]] uint64_t work_done() const { return work_done_; }
    [[nodiscard]] uint64_t all_work_done() const { return all_work_done_; }

    auto state() { return std::tie(lines_, credits_, work_done_); }
    // Marks in `listed`, which has a place for each NPC, those who wait.
    void transfer(Archive& archive, std::vector<bool>& listed);

private:
    // First in, first out, in memory that it keeps.
    class Waiting {
    public:
        [[nodiscard]] bool empty() const { return first_ == npcs_.size(); }
        [[nodiscard]] std::span<const NpcIndex> all() const { return std::span(npcs_).subspan(first_); }
        void push(NpcIndex npc) { npcs_.push_back(npc); }
        void pop(size_t count);
        void transfer(Archive& archive, std::vector<bool>& listed);

    private:
        std::vector<NpcIndex> npcs_;
        size_t first_ = 0;
    };

    enum Account : uint8_t { ShortSearches, LongSearches, Tables, account_count };

    [[nodiscard]] bool has_work(Account account) const;
    void spend(Account account);
    uint64_t serve_first(Line line, uint32_t allowance);
    void take_back_credit(Account account);

    Worker& worker_;
    std::array<Waiting, 2> lines_;
    std::array<int64_t, account_count> credits_{}; // a debt, between ticks
    int64_t unshared_ = 0;
    uint64_t work_done_ = 0;
    uint64_t all_work_done_ = 0;
};

} // namespace ebertan::core
