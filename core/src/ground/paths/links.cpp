#include "ground/paths/links.hpp"

#include "ground/paths/straight_path.hpp"

#include <algorithm>
#include <functional>
#include <queue>

namespace ebertan::core {
namespace {

Cost cost_of_passage(const Passage& passage, float speed) {
    return static_cast<Cost>(double{passage.seconds} * speed * straight_cost) + 1;
}

Cost least_walk(const Pathfinder& paths, Cell from, Cell to) {
    return paths.may_reach(from, to) ? paths.graph().estimate(from, to) : unreached;
}

Cost cost_of_steps(const StepGraph& graph, Cell from, const Steps& steps) {
    return static_cast<Cost>(graph.true_cost(from, steps) * straight_cost);
}

Cost sum_of(Cost first, Cost second) {
    return std::min(first + second, unreached);
}

// From the end of each passage to the goal, and last from the start, by Dijkstra's method. It stops at the
// start, as no stop that is left can be nearer than that.
struct LeastCosts {
    LeastCosts(const Pathfinder& paths, std::span<const Passage> passages, const Journey& journey)
        : to_goal(passages.size() + 1) {
        const auto cell_of = [&](size_t stop) {
            return stop < passages.size() ? passages[stop].to : journey.from;
        };
        std::vector<size_t> open(to_goal.size());
        for (size_t stop = 0; stop < open.size(); ++stop) {
            open[stop] = stop;
            to_goal[stop] = least_walk(paths, cell_of(stop), journey.to);
        }
        for (;;) {
            work += open.size() / steps_in_a_node + 1;
            const auto nearest = std::ranges::min_element(open, {}, [&](size_t stop) { return to_goal[stop]; });
            const size_t settled = *nearest;
            if (settled == passages.size() || to_goal[settled] == unreached) {
                std::ranges::for_each(open, [&](size_t stop) { to_goal[stop] = to_goal[settled]; });
                return;
            }
            open.erase(nearest);
            const Cost onward = sum_of(cost_of_passage(passages[settled], journey.speed), to_goal[settled]);
            for (const size_t stop : open) {
                if (onward < to_goal[stop]) {
                    to_goal[stop] =
                        std::min(to_goal[stop],
                                 sum_of(least_walk(paths, cell_of(stop), passages[settled].from), onward));
                }
            }
        }
    }

    std::vector<Cost> to_goal;
    uint64_t work = 0;
};

// A* over the ends of the passages, in which a walk is searched only when its estimate comes up.
class PassageSearch {
public:
    PassageSearch(Pathfinder& paths, std::span<const Passage> passages, const Journey& journey,
                  PathAlgorithm algorithm, uint32_t most_work)
        : paths_(paths), passages_(passages), journey_(journey), algorithm_(algorithm), most_work_(most_work),
          least_(paths, passages, journey), came_from_(passages.size() + 1, unknown) {}

    Itinerary run() {
        expand(ends_, 0);
        while (!open_.empty() && came_from_[ends_] == unknown) {
            const Hop hop = open_.top();
            open_.pop();
            if (came_from_[hop.to] != unknown) {
                continue;
            }
            if (!hop.is_searched && !open_.empty()) {
                search(hop);
                continue;
            }
            came_from_[hop.to] = hop.from;
            if (hop.to != ends_) {
                expand(hop.to, hop.so_far);
            }
        }
        Itinerary found{.passages = {}, .work = work_ + least_.work};
        for (uint32_t stop = came_from_[ends_]; stop < ends_; stop = came_from_[stop]) {
            found.passages.push_back(stop);
        }
        return found;
    }

private:
    static constexpr uint32_t unknown = UINT32_MAX;

    // A walk, and then a passage unless it ends at the goal.
    struct Hop {
        Cost in_all;
        Cost so_far;
        uint32_t to;
        uint32_t from;
        bool is_searched;

        auto operator<=>(const Hop&) const = default;
    };

    [[nodiscard]] Cell start_of(uint32_t from) const {
        return from == ends_ ? journey_.from : passages_[from].to;
    }
    [[nodiscard]] Cell end_of(uint32_t to) const { return to == ends_ ? journey_.to : passages_[to].from; }

    void offer(uint32_t from, uint32_t to, Cost so_far, bool is_searched) {
        if (const Cost in_all = sum_of(so_far, to == ends_ ? 0 : least_.to_goal[to]); in_all != unreached) {
            open_.push({in_all, so_far, to, from, is_searched});
        }
    }

    void expand(uint32_t from, Cost so_far) {
        work_ += passages_.size() / 2;
        for (uint32_t to = 0; to <= ends_; ++to) {
            if (came_from_[to] == unknown) {
                const Cost passage = to == ends_ ? 0 : cost_of_passage(passages_[to], journey_.speed);
                offer(from, to, sum_of(sum_of(so_far, passage), least_walk(paths_, start_of(from), end_of(to))),
                      false);
            }
        }
    }

    // A walk that is hard to find is likely to be a long way round.
    void search(const Hop& hop) {
        const Trip trip{start_of(hop.from), end_of(hop.to), most_work_ / 2};
        const Cost least = least_walk(paths_, trip.from, trip.to);
        Cost cost = least;
        if (work_ < most_work_) {
            const PathResult result = paths_.find(trip, algorithm_, steps_);
            work_ += result.work + (result.found ? steps_.size() / steps_in_a_node : 0) + 1;
            if (!result.found && !result.gave_up) {
                return;
            }
            cost = result.found ? cost_of_steps(paths_.graph(), trip.from, steps_) : sum_of(least, least);
        }
        offer(hop.from, hop.to, sum_of(hop.so_far - least, cost), true);
    }

    Pathfinder& paths_;
    std::span<const Passage> passages_;
    Journey journey_;
    PathAlgorithm algorithm_;
    uint32_t most_work_;
    uint32_t ends_ =
        static_cast<uint32_t>(passages_.size()); // the start as a hop's `from`, and the goal as its `to`
    LeastCosts least_;
    std::vector<uint32_t> came_from_;
    std::priority_queue<Hop, std::vector<Hop>, std::greater<>> open_;
    Steps steps_;
    uint64_t work_ = 0;
};

} // namespace

std::vector<Passage> passages_of(std::span<const LinkDefinition> links) {
    std::vector<Passage> passages;
    for (const LinkDefinition& link : links) {
        passages.push_back({link.from, link.to, link.seconds, Label(link.kind)});
        if (!link.is_one_way) {
            passages.push_back({link.to, link.from, link.seconds, Label(link.kind)});
        }
    }
    return passages;
}

Itinerary choose_passages(Pathfinder& paths, std::span<const Passage> passages, const Journey& journey,
                          PathAlgorithm algorithm, uint32_t most_work) {
    // Most trips are short and straight, and over before any link could be reached and taken.
    const Cost walk = least_walk(paths, journey.from, journey.to);
    const auto is_too_far = [&](const Passage& passage) {
        return sum_of(least_walk(paths, journey.from, passage.from), cost_of_passage(passage, journey.speed)) >=
               walk;
    };
    if (Steps steps; std::ranges::all_of(passages, is_too_far) &&
                     find_straight_path(paths.graph(), {journey.from, journey.to}, steps)) {
        return {.passages = {}, .work = (passages.size() + steps.size()) / steps_in_a_node + 1};
    }
    return PassageSearch(paths, passages, journey, algorithm, most_work).run();
}

bool may_reach_by_links(const Pathfinder& paths, std::span<const Passage> passages, Cell from, Cell to) {
    return paths.may_reach(from, to) || LeastCosts(paths, passages, {from, to, 1}).to_goal.back() != unreached;
}

} // namespace ebertan::core
