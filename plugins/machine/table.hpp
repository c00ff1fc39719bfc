// A machine in the form that runs.
#pragma once

#include "machine/squad.hpp"

#include <memory>
#include <vector>

namespace ebertan::machine {

// Each of these is asked about some members of a squad, of whom there is at least one.

class Step {
public:
    virtual ~Step() = default;
    virtual void run(const Squad& squad, Members members) const = 0;
};

class Test {
public:
    virtual ~Test() = default;
    [[nodiscard]] virtual Members those_passing(const Squad& squad, Members members) const = 0;
};

struct Row {
    using Steps = std::vector<std::unique_ptr<Step>>;

    struct Way {
        uint32_t to;
        std::unique_ptr<Test> when;
    };

    Steps enter;
    Steps execute;
    Steps exit;
    std::vector<Way> ways;
};

class Table {
public:
    using Arguments = std::vector<std::vector<ebt_value>>;

    // A row for each state, and the lists that its calls point to.
    Table(std::vector<Row> rows, Arguments arguments)
        : rows_(std::move(rows)), arguments_(std::move(arguments)) {}

    // Each NPC's `settings` points to its checkEvery, as a double; or is null for 1.
    void think(const ebt_batch& batch) const;

private:
    void think(const Squad& squad, uint32_t count, Members* by_state) const;
    void advance(const Row& row, const Squad& squad, Members members, Members checking) const;
    void enter(uint32_t state, const Squad& squad, Members members) const;

    std::vector<Row> rows_;
    Arguments arguments_;
};

} // namespace ebertan::machine
