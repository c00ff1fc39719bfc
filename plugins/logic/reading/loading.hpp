// The reading of one machine or tree, and of all the files that it brings in.
#pragma once

#include "logic/program.hpp"
#include "logic/reading/vocabulary.hpp"

#include <ebertan/plugin/described_xml.hpp>

namespace ebertan::logic {

// What a machine or a tree that lies within another is given by that one.
struct Holder {
    std::string identity; // of the state or the node that holds it
    std::vector<std::pair<std::string, Expression>> parameters{};
    Scope* scope = nullptr; // whose names it sees too
    Origin origin{};
};

class Loading {
public:
    static constexpr size_t most_files = 8;        // one within another
    static constexpr size_t most_work = 1'000'000; // elements and operations, each time that a file is included

    explicit Loading(Program& its_program)
        : program(its_program), vocabulary(program.host), findings{program.host} {}

    [[nodiscard]] bool has_errors() const { return findings.error_count > 0; }

    // The path of `folder`/`name`.xml, which lasts as the program does; or null.
    const char* find(const char* folder, const std::string& name, const Faults& faults);

    // Calls `read` with the file marked as being read, unless that would be a cycle, or past a limit.
    template <class Read>
    void within(const char* path, const Faults& faults, Read read) {
        if (may_enter(path, faults)) {
            open_.push_back(path);
            read();
            open_.pop_back();
        }
    }

    // Likewise, for a machine or a tree that is run. One that has had an error is not read again.
    template <class Read>
    void within_unless_faulty(const char* path, const Faults& faults, Read read) {
        const size_t errors_before = findings.error_count;
        within(faulty_.contains(path) ? nullptr : path, faults, read);
        if (findings.error_count > errors_before) {
            faulty_.insert(path);
        }
    }

    // Whether a file may be opened inside so many others. If not, it reports an error.
    static bool may_nest(size_t depth, const Faults& faults);

    // Counts work that repeats. False, with an error, once there is too much.
    bool spend(size_t work, const Faults& faults);

    [[nodiscard]] bool is_in_included_file() const { return open_.size() > 1; }

    Program& program;
    Vocabulary vocabulary;
    Findings findings;
    uint32_t draws = 0; // of random numbers, that nodes have taken for their own
    std::map<const char*, std::optional<DescribedXml>> machines; // each file is opened once
    std::map<const char*, std::optional<Xml>> trees;

private:
    bool may_enter(const char* path, const Faults& faults);

    std::vector<const char*> open_;
    std::set<const char*> faulty_;
    size_t work_ = 0;
};

// Marks all that lies in an element as read, so that the host does not call it unknown.
void pass_over(const Xml& element);

} // namespace ebertan::logic
