#pragma once

#include "roster/npc_index.hpp"

#include <array>
#include <cstddef>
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
        virtual Service serve(NpcIndex npc, Line line, uint32_t allowance) = 0;
        [[nodiscard]] virtual bool has_table_work() const = 0;
        virtual uint64_t work_on_tables(uint64_t allowance) = 0;

    protected:
        ~Worker() = default;
    };

    explicit PathQueue(Worker& worker) : worker_(worker) {}

    void begin_tick(uint32_t budget);

    // A short search is served at once if nobody is ahead and the budget allows. An NPC joins once at a time.
    void join(NpcIndex npc, Line line);

    // Spends what is left of the tick's budget.
    void end_tick();

    // In this tick so far.
    [[nodiscard]] uint64_t work_done() const { return work_done_; }

    void transfer(Archive& archive, size_t npc_count);

private:
    // First in, first out, in memory that it keeps.
    class Waiting {
    public:
        [[nodiscard]] bool empty() const { return first_ == npcs_.size(); }
        [[nodiscard]] NpcIndex front() const { return npcs_[first_]; }
        void push(NpcIndex npc) { npcs_.push_back(npc); }
        void pop();
        void transfer(Archive& archive, size_t npc_count);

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
};

} // namespace ebertan::core
