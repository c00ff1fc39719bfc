// How each node of a tree ended in an NPC's last think. It is kept only while a tool asks for notes.
#pragma once

#include "logic/program.hpp"
#include "tree/node.hpp"

namespace ebertan::tree {

// A node has two bits: for success and for failure. Both mean that it was skipped. During a think they are two
// sets of members for each node, and afterwards they are dealt out to the members' notes.
class NodeNotes {
public:
    // Setup. Numbers the nodes, which must outlive this.
    NodeNotes(Node& root, logic::Program& program);

    // A tick of the root, for a cohort that has notes.
    [[nodiscard]] Outcomes execute(const Cohort& cohort, Members members) const;

    static void note(Members* endings, size_t node, Members members, const Outcomes& outcomes) {
        const Members skipped = outcomes.skipped(members);
        endings[2 * node] = (endings[2 * node] & ~members) | outcomes.success | skipped;
        endings[2 * node + 1] = (endings[2 * node + 1] & ~members) | outcomes.failure | skipped;
    }

    void explain(const logic::Explaining& npc) const;

private:
    struct Listed {
        const Node* node;
        uint32_t depth;
    };

    void list(Node& node, uint32_t depth);
    [[nodiscard]] size_t word_count() const { return (2 * nodes_.size() + 63) / 64; }
    [[nodiscard]] uint32_t status_of(const Node& node, const logic::Explaining& npc) const;

    std::vector<Listed> nodes_;
    uint32_t offset_; // in an NPC's notes
};

} // namespace ebertan::tree
