#include "ground/paths/setbacks.hpp"

#include "foundation/archive.hpp"

namespace ebertan::core {

void Setbacks::note(const Grid& grid, const GraphChange& change, uint32_t version) {
    constexpr size_t most_areas = 128; // past which the oldest two are taken for one
    const Clusters clusters(grid);
    for (const GraphChange::Part& part : change.parts) {
        if (part.shuts) {
            clusters.for_each_in(part.area,
                                 [&](uint32_t cluster) { by_cluster_.edit()[cluster].shut_at = version; });
            latest_ = version;
        }
        if (const Area& cells = part.costlier_cells; cells.width > 0) {
            auto& costlier = by_cluster_.edit()[clusters.of(cells.corner)].costlier;
            std::erase_if(costlier, [&](const auto& earlier) { return joined(earlier.first, cells) == cells; });
            costlier.emplace_back(cells, version);
            if (costlier.size() > most_areas) {
                costlier[1].first = joined(costlier[0].first, costlier[1].first);
                costlier.erase(costlier.begin());
            }
            latest_ = version;
        }
    }
}

bool Setbacks::OfCluster::is_costlier(Cell cell, uint32_t since) const {
    for (auto entry = costlier.rbegin(); entry != costlier.rend() && entry->second > since; ++entry) {
        if (entry->first.contains(cell)) {
            return true;
        }
    }
    return false;
}

std::optional<uint32_t> Setbacks::first_spoilt(const StepGraph& graph, uint32_t found_at, Cell from,
                                               const Route& steps) const {
    const Clusters clusters(graph.grid());
    Area area;
    const OfCluster* here = nullptr;
    for (uint32_t step = 0; latest_ > found_at && step < steps.size(); ++step) {
        const Cell to = from + direction_offsets[steps.after(step)];
        if (!area.contains(to)) {
            area = clusters.area(clusters.of(to));
            const auto found = by_cluster_->find(clusters.of(to));
            here = found == by_cluster_->end() ? nullptr : &found->second;
        }
        if (here != nullptr && ((here->shut_at > found_at && !graph.can_step(from, steps.after(step))) ||
                                here->is_costlier(to, found_at))) {
            return step;
        }
        from = to;
    }
    return std::nullopt;
}

void Setbacks::transfer(Archive& archive, const Grid& grid) {
    auto entries = *by_cluster_;
    archive(latest_, entries);
    for (const auto& [cluster, entry] : entries) {
        archive.require(std::ranges::all_of(entry.costlier, [&](const auto& costlier) {
            return costlier.first.width > 0 && costlier.first.depth > 0 && grid.contains_all(costlier.first);
        }));
    }
    if (archive.reading()) {
        by_cluster_.edit() = std::move(entries);
    }
}

} // namespace ebertan::core
