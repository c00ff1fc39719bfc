// One NPC's run of a chart, by the algorithm in appendix D of W3C's SCXML 1.0. It is written to be obvious.
#pragma once

#include "statecharts/chart.hpp"

#include <map>
#include <set>

namespace ebertan::test::charts {

class Stepper {
public:
    explicit Stepper(const Chart& chart) : chart_(&chart) {}

    // One think, at the next tick. Returns what the NPC says.
    std::vector<std::string> think(size_t mood, const std::vector<std::string>& events);

    [[nodiscard]] const std::set<Id>& active() const { return active_; }

private:
    using Transitions = std::vector<const Transition*>;
    using Event = std::optional<std::string>;

    [[nodiscard]] const Node& node(Id id) const { return chart_->nodes[id]; }
    [[nodiscard]] Ids ancestors_of(Id id) const;
    [[nodiscard]] bool is_within(Id inner, Id outer) const;
    [[nodiscard]] Ids start_of(Id id) const;
    [[nodiscard]] Ids effective(const Ids& targets) const;
    [[nodiscard]] Id domain_of(const Transition& transition) const;
    [[nodiscard]] std::set<Id> left_by(const Transition& transition) const;

    [[nodiscard]] bool holds(const Guard& guard) const;
    [[nodiscard]] bool is_enabled(const Transition& transition, const Event& event) const;
    [[nodiscard]] const Transition* first_enabled(Id leaf, const Event& event) const;
    [[nodiscard]] Transitions without_conflicts(const Transitions& enabled) const;

    void add_targets(const Ids& targets, Id domain, std::set<Id>& entered) const;
    void add_with_descendants(Id id, std::set<Id>& entered) const;
    void add_missing_regions(Id id, std::set<Id>& entered) const;

    bool step(const Event& event);
    void remember(Id left);
    void leave(const Transitions& taken);
    void enter(const std::set<Id>& entered);
    void say(const char* verb, Id id);

    const Chart* chart_;
    std::set<Id> active_; // never the machine itself
    std::map<Id, Ids> remembered_;
    std::map<Id, uint32_t> entered_at_;
    uint32_t tick_ = 0;
    size_t mood_ = 0;
    size_t tally_ = 0;
    std::vector<std::string> said_;
};

} // namespace ebertan::test::charts
