// Makes a tree's nodes, with a copy of a subtree for each use.
#pragma once

#include "tree/reading/making.hpp"
#include "tree/reading/states.hpp"

namespace ebertan::tree {

class Builder {
public:
    static constexpr size_t most_nodes = 4096;
    static constexpr size_t most_levels = 128;

    Builder(logic::Loading& loading, const Documents& documents, const logic::Holder& holder)
        : states(loading.vocabulary), loading_(loading), documents_(documents), holder_(holder) {}

    std::unique_ptr<Node> build();

    // Once it has built.
    [[nodiscard]] const std::vector<logic::Start>& starts() const { return pass_.starts; }

    States states;

private:
    struct Site {
        Blackboard& board;
        uint64_t path; // a hash of the nodes around it
        size_t level;
    };

    void declare_parameters(Blackboard& board);
    void check_givens() const;
    std::unique_ptr<Node> go_over(logic::Loading& loading);
    std::unique_ptr<Node> build(const Element& element, Site site);
    std::unique_ptr<Node> build_subtree(const Element& element, Site site);
    Blackboard& board_for(const Element& subtree, Blackboard& parent);
    void connect_ports(const Element& subtree, Blackboard& board) const;
    static std::unique_ptr<Node> make(Making& making);
    void finish(Node& node, Making& making);

    [[nodiscard]] logic::Faults faults_of(const Element& element) const {
        return {pass_.loading->findings, element.origin};
    }

    logic::Loading& loading_;
    const Documents& documents_;
    const logic::Holder& holder_;
    Pass pass_;
    std::deque<Blackboard> boards_; // in the order in which a pass comes to them

    // In this pass.
    size_t board_count_ = 0;
    size_t node_count_ = 0;
    std::vector<const Element*> open_trees_;
    std::map<std::string, uint32_t> uses_; // of each blackboard's path
};

} // namespace ebertan::tree
