#include "tree/node_notes.hpp"

namespace ebertan::tree {
namespace {

template <size_t width, uint64_t mask>
void swap_corners(uint64_t* rows) {
    for (size_t first = 0; first < 64; first += 2 * width) {
        for (size_t row = first; row < first + width; ++row) {
            const uint64_t differing = ((rows[row] >> width) ^ rows[row + width]) & mask;
            rows[row] ^= differing << width;
            rows[row + width] ^= differing;
        }
    }
}

// Of 64 by 64 bits. It is far cheaper than a write for each member at each node.
void transpose(uint64_t* rows) {
    swap_corners<32, 0x00000000FFFFFFFF>(rows);
    swap_corners<16, 0x0000FFFF0000FFFF>(rows);
    swap_corners<8, 0x00FF00FF00FF00FF>(rows);
    swap_corners<4, 0x0F0F0F0F0F0F0F0F>(rows);
    swap_corners<2, 0x3333333333333333>(rows);
    swap_corners<1, 0x5555555555555555>(rows);
}

} // namespace

NodeNotes::NodeNotes(Node& root, logic::Program& program) : offset_(program.notes_size) {
    list(root, 0);
    program.notes_size += static_cast<uint32_t>(word_count() * sizeof(uint64_t));
}

void NodeNotes::list(Node& node, uint32_t depth) {
    node.number = static_cast<uint32_t>(nodes_.size());
    nodes_.push_back({&node, depth});
    for (const auto& child : node.children) {
        list(*child, depth + 1);
    }
}

Outcomes NodeNotes::execute(const Cohort& cohort, Members members) const {
    logic::Scratch& scratch = cohort.scratch();
    std::vector<Members> endings(64 * word_count());
    Members* const outer = std::exchange(scratch.endings, endings.data());
    const Outcomes outcomes = nodes_.front().node->execute(cohort, members);
    scratch.endings = outer;
    for (size_t word = 0; word < word_count(); ++word) {
        uint64_t* rows = &endings[64 * word];
        transpose(rows);
        for_each(members, [rows, view = cohort, first = scratch.notes + offset_ + word * sizeof(uint64_t),
                           stride = size_t{scratch.notes_size}](uint32_t member) {
            // Lowest byte first, as a save is the same on every platform.
            char* bytes = first + stride * view.npc(member).senses().slot;
            const uint64_t row = rows[member];
            for (size_t byte = 0; byte < sizeof(row); ++byte) {
                bytes[byte] = static_cast<char>(row >> (8 * byte));
            }
        });
    }
    return outcomes;
}

uint32_t NodeNotes::status_of(const Node& node, const logic::Explaining& npc) const {
    constexpr std::array<uint32_t, 4> by_bits{EBT_NODE_IDLE, EBT_NODE_SUCCESS, EBT_NODE_FAILURE,
                                              EBT_NODE_SKIPPED};
    const uint32_t byte =
        npc.notes() == nullptr ? 0 : static_cast<uint8_t>(npc.notes()[offset_ + node.number / 4]);
    const uint32_t bits = (byte >> (node.number % 4 * 2)) & 3U;
    return bits == 0 && npc.at(node.status) == status::running ? uint32_t{EBT_NODE_RUNNING} : by_bits[bits];
}

void NodeNotes::explain(const logic::Explaining& npc) const {
    for (const auto& [node, depth] : nodes_) {
        npc.node({sizeof(ebt_node), depth, node->name.c_str(), node->type.c_str(), node->origin.file,
                  node->origin.line, status_of(*node, npc)});
    }
}

} // namespace ebertan::tree
