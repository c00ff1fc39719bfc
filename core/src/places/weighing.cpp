#include "places/weighing.hpp"

namespace ebertan::core {

void Candidate::transfer(Archive& archive) {
    archive(position, score, path_cost, verdict, step, criterion);
    archive.require(is_sound(position) && std::isfinite(score) && std::isfinite(path_cost.value_or(0)) &&
                    verdict <= EBT_CANDIDATE_TAKEN);
}

void Figure::transfer(Archive& archive) {
    archive(view.feet, view.eye_height, view.npc, heading);
    archive.require(std::isfinite(view.eye_height) && std::isfinite(heading.value_or(0)));
}

bool Weighing::comes_after(uint32_t first, uint32_t second) const {
    if (candidates[first].score != candidates[second].score) {
        return candidates[first].score < candidates[second].score;
    }
    const auto rank = [&](uint32_t candidate) {
        const Point offset = candidates[candidate].position - self().feet.point;
        return std::pair(dot(offset, offset), candidate);
    };
    return rank(first) > rank(second);
}

void Weighing::offer(uint32_t candidate) {
    open.push_back(candidate);
    std::ranges::push_heap(open,
                           [this](uint32_t first, uint32_t second) { return comes_after(first, second); });
}

uint32_t Weighing::take() {
    std::ranges::pop_heap(open, [this](uint32_t first, uint32_t second) { return comes_after(first, second); });
    const uint32_t best = open.back();
    open.pop_back();
    return best;
}

// The heap's order differs between standard libraries, so it is built again.
void Weighing::transfer(Archive& archive) {
    archive(figures, least_by_links, next_spot, has_all, candidates, awaited, route_count);
    if (!archive.reading()) {
        return;
    }
    archive.require(figures[EBT_OF_SELF].size() == 1 && figures[EBT_OF_SUBJECT].size() == 1 &&
                    figures[EBT_OF_ENEMIES].size() <= most_enemies &&
                    figures[EBT_OF_ALLIES].size() <= most_allies && candidates.size() <= most_candidates &&
                    least_by_links >= 0);
    std::vector<bool> is_awaited(candidates.size());
    for (const auto& [request, candidate] : awaited) {
        archive.require(candidate < candidates.size() && !is_awaited[candidate]);
        is_awaited[candidate] = true;
    }
    for (uint32_t candidate = 0; candidate < candidates.size(); ++candidate) {
        if (candidates[candidate].verdict == EBT_CANDIDATE_OPEN && !is_awaited[candidate]) {
            offer(candidate);
        }
    }
}

} // namespace ebertan::core
