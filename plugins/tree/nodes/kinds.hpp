// The kinds of node that are built in. One description gives the reader's checks and an editor's model.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

namespace ebertan::tree {

class Node;
struct Making;

struct Port {
    const char* name;
    const char* type;     // as a <TreeNodesModel> has it
    const char* fallback; // may be null
    const char* help;
};

inline constexpr size_t most_children = 1024;

struct Kind {
    [[nodiscard]] const Port* port(std::string_view wanted) const;

    const char* name;
    size_t least_children;
    size_t most_children;
    std::unique_ptr<Node> (*make)(Making& making); // given the right number of children
    std::vector<Port> ports{};
    const char* help = nullptr; // only of those that BehaviorTree.CPP lacks
    bool takes_any_port = false;
};

using Kinds = std::vector<Kind>;

const Kinds& all_kinds();

// Each file of this folder has some.
Kinds branch_kinds();
Kinds choice_kinds();
Kinds decorator_kinds();
Kinds entry_kinds();
Kinds leaf_kinds();
Kinds loop_kinds();
Kinds parallel_kinds();
Kinds series_kinds();
Kinds timer_kinds();

// For a class that is made from a Making, and then from `settings`.
template <class Made, auto... settings>
std::unique_ptr<Node> maker(Making& making) {
    return std::make_unique<Made>(making, settings...);
}

} // namespace ebertan::tree
