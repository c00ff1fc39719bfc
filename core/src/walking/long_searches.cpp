#include "walking/long_searches.hpp"

#include "walking/giving_way.hpp"

namespace ebertan::core {
namespace {

using Next = PathQueue::Service::Next;

// A walker keeps so many of its steps while the rest are sought from their end.
constexpr uint32_t steps_in_the_lead = 4;

} // namespace

// The more who wait, the less each gets, so that all are under way within a second or so. Nor may attempts that
// fall short take much from those who wait for the rest.
uint32_t LongSearches::most_work_in(Line line) const {
    constexpr uint64_t ticks_for_all = 6;
    const auto share_in = [&](Line waiting, uint64_t least) {
        return std::max(ticks_for_all * queue_.budget() / (queue_.waiting_in(waiting).size() + 1), least);
    };
    const uint64_t most = std::clamp(queue_.budget() / 4, 2U, 4096U);
    return static_cast<uint32_t>(
        std::min({most, share_in(line, 128), line == Line::Far ? share_in(Line::Rest, 512) : most}));
}

// A longer path comes in parts, as writing it out and checking it against edits take time by its length.
Trip LongSearches::trip_of(Cell from, Cell to, uint32_t most_work) const {
    constexpr uint32_t most_steps = 4096;
    return {.from = from,
            .to = to,
            .most_work = most_work,
            .most_steps = std::clamp(queue_.budget(), 2 * longest_leg, most_steps)};
}

// Keeps the steps up to the trip's limit, or the first that edits have shut.
void LongSearches::cut_steps(const StepGraph& graph, const Trip& trip, bool only_two_way) {
    Cell cell = trip.from;
    auto step = steps_.rbegin();
    for (uint32_t left = trip.most_steps; left > 0 && step != steps_.rend() && graph.can_step(cell, *step);
         --left) {
        cell = cell + direction_offsets[*step];
        if (only_two_way && !graph.can_step(cell, opposite(*step))) {
            break;
        }
        ++step;
    }
    steps_.erase(steps_.begin(), step.base());
}

void LongSearches::give_steps(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    store_.make_room(npc, steps_.size());
    walker.steps.assign(steps_);
    walker.has_leg = false;
    walker.in_part = walker.steps.follow(feet_.cell(npc), walker.steps.size()) != walker.end;
}

// Null unless many want exact paths to that goal.
FlowField* LongSearches::field_for(Pathfinder& paths, const Trip& trip) const {
    const bool may_share = algorithm_ == PathAlgorithm::Exact && paths.may_reach(trip.from, trip.to);
    return may_share ? paths.shared_goals().field_for(trip.to) : nullptr;
}

uint64_t LongSearches::attempt_path(NpcIndex npc, Line line) {
    Walker& walker = feet_.walkers[npc];
    Pathfinder& paths = feet_.movers.use(walker.mover);
    Trip trip = trip_of(feet_.cell(npc), walker.end, most_work_in(line));
    trip.wants_leg = true;
    if (algorithm_ == PathAlgorithm::Fast) { // when many wait, the rest can be written later
        trip.most_steps = std::clamp(trip.most_work, 2 * longest_leg, trip.most_steps);
    }
    FlowField* field = field_for(paths, trip);
    const PathResult result =
        field != nullptr ? field->find(trip, steps_) : paths.find(trip, algorithm_, steps_);
    if (field == nullptr) {
        paths.consider_tables(algorithm_, result.work, result.work);
    }
    walker.version = paths.version();
    if (!result.found && !result.gave_up) {
        walker.steps.clear();
        return result.work;
    }
    cut_steps(paths.graph(), trip, result.gave_up); // a leg is a guess, so there must be a way back
    give_steps(npc);
    if (result.gave_up) {
        queue_.join(npc, Line::Rest);
        // Most of those in the line walk on meanwhile.
        if (algorithm_ == PathAlgorithm::Fast && steps_.empty()) {
            queue_.hasten(npc, Line::Rest, [&](NpcIndex other) { return feet_.walkers[other].steps.empty(); });
        }
    }
    return result.work + steps_.size() / steps_in_a_node;
}

void LongSearches::join(NpcIndex npc, Line line) {
    const Walker& walker = feet_.walkers[npc];
    if (algorithm_ == PathAlgorithm::Exact && !queue_.is_in(npc, line)) {
        feet_.movers.use(walker.mover).shared_goals().count(walker.end);
    }
    queue_.join(npc, line);
}

// One who has walked its leg, and whose turn has not come, tries once for another.
void LongSearches::await_rest(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    join(npc, Line::Rest);
    if (algorithm_ == PathAlgorithm::Fast && walker.steps.empty() && walker.waited == 0 &&
        queue_.waiting_in(Line::Rest).front() != npc) {
        walker.waited = 1;
        walker.in_part = false;
        walker.need = Walker::Need::Path;
        join(npc, Line::Far);
    }
}

// A search that has begun goes on for a goal that has moved a little, or one who chases would never get a path.
PathQueue::Service LongSearches::go_on_with_rest(NpcIndex npc, uint32_t allowance) {
    Walker& walker = feet_.walkers[npc];
    Pathfinder& paths = feet_.movers.use(walker.mover);
    const auto end_turn = [&](uint64_t work, bool asks_again) {
        rest_.reset();
        return Service{work + 1, asks_again ? Next::GoesToTheBack : Next::Leaves};
    };
    if (!walker.in_part) {
        return end_turn(0, false);
    }
    if (!rest_) {
        walker.steps.keep_first<steps_in_the_lead>();
        rest_ = {walker.steps.follow(feet_.cell(npc), steps_in_the_lead), walker.end, paths.version()};
    }
    Job& job = *rest_;
    if (walker.steps.size() > longest_leg || job.from != walker.steps.follow(feet_.cell(npc), longest_leg) ||
        !is_much_the_same(job.from, job.to, walker.end)) {
        return end_turn(0, true);
    }

    Trip trip = trip_of(job.from, job.to, allowance);
    trip.progress = &job.progress;
    trip.desk = Desk::Rest;
    FlowField* field = job.progress.search.is_begun() ? nullptr : field_for(paths, trip);
    const PathResult result =
        field != nullptr ? field->find(trip, steps_) : paths.find(trip, algorithm_, steps_);
    job.work += result.work;
    if (field == nullptr) {
        paths.consider_tables(algorithm_, result.work, job.work);
    }
    if (result.gave_up) {
        return {result.work, Next::Stays};
    }
    if (!result.found) { // the ground has changed since it asked
        walker.forget_way();
        return end_turn(result.work, false);
    }
    cut_steps(paths.graph(), trip, false);
    for (uint32_t left = walker.steps.size(); left > 0; --left) {
        steps_.push_back(walker.steps.after(left - 1));
    }
    give_steps(npc);
    walker.version = std::min(walker.version, job.version);
    return end_turn(result.work + steps_.size() / steps_in_a_node, job.to != walker.end);
}

std::function<bool(Cell)> LongSearches::blockers_of(NpcIndex npc) const {
    return [this, npc](Cell cell) {
        return feet_.is_stood_on(cell) && cell != feet_.walkers[npc].end && cell != feet_.cell(npc) &&
               !would_give_way(feet_, npc, feet_.scene.roster.occupant(cell));
    };
}

bool LongSearches::is_held_up(NpcIndex npc) const {
    return !feet_.walkers[npc].steps.empty() && feet_.is_stood_on(feet_.next_cell(npc));
}

void LongSearches::take_detour(NpcIndex npc, const Trip& trip, const PathResult& result) {
    Walker& walker = feet_.walkers[npc];
    if (result.found) {
        cut_steps(feet_.graph(npc), trip, false);
    }
    walker.stuck = walker.no_way_around =
        !result.found || steps_.empty() || steps_.back() == walker.steps.next();
    if (!walker.stuck) {
        give_steps(npc);
    }
}

uint64_t LongSearches::attempt_detour(NpcIndex npc, Line line) {
    Walker& walker = feet_.walkers[npc];
    if (!is_held_up(npc)) {
        return 0;
    }
    if (queue_.is_in(npc, Line::Detour)) {
        walker.stuck = walker.no_way_around = true;
        return 0;
    }
    Pathfinder& paths = feet_.movers.use(walker.mover);
    const std::function<bool(Cell)> avoids = blockers_of(npc);
    Trip trip = trip_of(feet_.cell(npc), walker.end, most_work_in(line) / 2);
    trip.avoids = &avoids;
    PathResult result = paths.find(trip, algorithm_, steps_);
    take_detour(npc, trip, result);
    uint64_t work = result.work;

    // A goal that is shut in is far sooner found to be so from the inside.
    if (const MoverDefinition& mover = paths.graph().mover(); result.gave_up && mover.climb == mover.drop) {
        std::swap(trip.from, trip.to);
        result = paths.find(trip, algorithm_, steps_);
        result.gave_up = result.gave_up || result.found;
        work += result.work;
    }
    if (result.gave_up) {
        queue_.join(npc, Line::Detour);
        queue_.hasten(npc, Line::Detour,
                      [&](NpcIndex other) { return feet_.walkers[other].detour_tries <= walker.detour_tries; });
    }
    return work;
}

// Nobody can tell a hopeless search from a long one. So each try may take four times the work of the last, and
// gives way to one who has tried less often.
bool LongSearches::must_give_way(NpcIndex npc, const Job& job) {
    constexpr uint64_t work_of_first_try = 16'384;
    constexpr uint8_t most_tries = 16;
    uint8_t& tries = feet_.walkers[npc].detour_tries;
    const std::span<const NpcIndex> waiting = queue_.waiting_in(Line::Detour);
    if (tries < most_tries && job.work > work_of_first_try << (2U * tries)) {
        ++tries;
    }
    return waiting.size() > 1 && feet_.walkers[waiting[1]].detour_tries < tries;
}

PathQueue::Service LongSearches::go_on_with_detour(NpcIndex npc, uint32_t allowance) {
    Walker& walker = feet_.walkers[npc];
    Pathfinder& paths = feet_.movers.use(walker.mover);
    if (!detour_) {
        detour_ = {feet_.cell(npc), walker.end, paths.version()};
    }
    Job& job = *detour_;
    PathResult result;
    if (walker.stuck && is_held_up(npc) && job.from == feet_.cell(npc) && job.to == walker.end) {
        const std::function<bool(Cell)> avoids = blockers_of(npc);
        Trip trip = trip_of(job.from, job.to, allowance);
        trip.avoids = &avoids;
        trip.progress = &job.progress;
        trip.desk = Desk::Detour;
        result = paths.find(trip, algorithm_, steps_);
        job.work += result.work;
        if (result.gave_up && must_give_way(npc, job)) {
            detour_.reset();
            return {result.work, Next::GoesToTheBack};
        }
        if (result.gave_up) {
            return {result.work, Next::Stays};
        }
        take_detour(npc, trip, result);
        walker.version = std::min(walker.version, job.version);
    }
    detour_.reset();

    return {result.work + uint64_t{1}};
}

} // namespace ebertan::core
