// Boost's A* makes a new heap for each search. This has that heap use memory which lasts. Were Boost to choose
// another heap, searches would allocate again, and give the same answers.
#pragma once

#include "ground/paths/search_nodes.hpp"

#include <boost/graph/detail/d_ary_heap.hpp>

namespace ebertan::core {

// The order of the heap, which is the only thing of ours that the heap is given.
struct SearchOrder {
    const Cost* ordering; // 0 once the search is over: Boost empties its heap at once without an order
    std::vector<RankedNode>* memory;

    bool operator()(SearchRank left, SearchRank right) const {
        return left.cost < ((right.cost + Cost{left.tie < right.tie}) & *ordering);
    }
};

struct LentHeap {
    using value_type = RankedNode;
    using size_type = size_t;

    [[nodiscard]] bool empty() const { return nodes->empty(); }
    [[nodiscard]] size_t size() const { return nodes->size(); }
    RankedNode& operator[](size_t index) const { return (*nodes)[index]; }
    [[nodiscard]] RankedNode& back() const { return nodes->back(); }
    void push_back(const RankedNode& node) const { nodes->push_back(node); }
    void pop_back() const { nodes->pop_back(); }

    std::vector<RankedNode>* nodes;
};

template <size_t arity, class Places, class Ranks>
using HeapOnLoan = boost::d_ary_heap_indirect<RankedNode, arity, Places, Ranks, SearchOrder, LentHeap>;

} // namespace ebertan::core

template <size_t arity, class Places, class Ranks>
class boost::d_ary_heap_indirect<ebertan::core::RankedNode, arity, Places, Ranks, ebertan::core::SearchOrder>
    : public ebertan::core::HeapOnLoan<arity, Places, Ranks> {
public:
    d_ary_heap_indirect(Ranks ranks, Places places, ebertan::core::SearchOrder order)
        : ebertan::core::HeapOnLoan<arity, Places, Ranks>(ranks, places, order, {order.memory}) {}
};
