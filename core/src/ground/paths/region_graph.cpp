#include "ground/paths/region_graph.hpp"

namespace ebertan::core {

RegionGraph::RegionGraph(const Clusters& clusters, const std::vector<Division>& divisions)
    : clusters_(clusters), divisions_(divisions) {
    for (const Division& division : divisions) {
        first_patches_.push_back(first_patches_.back() + division.patches.count());
    }
    regions_.assign(first_patches_.back(), none);
    ranks_.assign(first_patches_.back(), none);
    list_exits();
    for (uint32_t root = 0; root < regions_.size(); ++root) {
        if (regions_[root] == none) {
            enter(root);
        }
        while (!visits_.empty()) {
            visits_.back().exits.empty() ? leave() : follow_exit();
        }
    }
    for (std::vector<uint32_t>* spent : {&first_exits_, &exits_, &ranks_, &open_patches_, &open_links_}) {
        *spent = std::vector<uint32_t>();
    }
    visits_.shrink_to_fit();
}

// In one pass through the divisions, which is far quicker than to look each up as it is met.
void RegionGraph::list_exits() {
    constexpr size_t usual_exits = 4;
    first_exits_.reserve(regions_.size() + 1);
    exits_.reserve(usual_exits * regions_.size());
    for (const Division& division : divisions_) {
        for (uint32_t patch = 0; patch < division.patches.count(); ++patch) {
            first_exits_.push_back(static_cast<uint32_t>(exits_.size()) + division.first_links[patch]);
        }
        for (const Division::Link& link : division.links) {
            exits_.push_back(first_patches_[link.cluster] + link.patch);
        }
    }
    first_exits_.push_back(static_cast<uint32_t>(exits_.size()));
}

void RegionGraph::enter(uint32_t patch) {
    const uint32_t first = first_exits_[patch];
    ranks_[patch] = static_cast<uint32_t>(open_patches_.size());
    open_patches_.push_back(patch);
    visits_.push_back({patch, std::span(exits_).subspan(first, first_exits_[patch + 1] - first), ranks_[patch],
                       static_cast<uint32_t>(summaries_.size()), static_cast<uint32_t>(open_links_.size())});
}

void RegionGraph::follow_exit() {
    Visit& visit = visits_.back();
    const uint32_t next = visit.exits.front();
    visit.exits = visit.exits.subspan(1);
    if (regions_[next] != none) {
        open_links_.push_back(regions_[next]);
    } else if (ranks_[next] != none) {
        visit.earliest = std::min(visit.earliest, ranks_[next]);
    } else {
        enter(next);
    }
}

void RegionGraph::leave() {
    const Visit visit = visits_.back();
    visits_.pop_back();
    if (visit.earliest < ranks_[visit.patch]) {
        visits_.back().earliest = std::min(visits_.back().earliest, visit.earliest);
        return;
    }
    close_region(visit);
    if (!visits_.empty()) {
        open_links_.push_back(regions_[visit.patch]);
    }
}

void RegionGraph::close_region(const Visit& root) {
    const auto region = static_cast<uint32_t>(summaries_.size());
    for (const uint32_t patch : std::span(open_patches_).subspan(ranks_[root.patch])) {
        regions_[patch] = region;
    }
    open_patches_.resize(ranks_[root.patch]);

    const auto own_links = open_links_.begin() + root.links_before;
    std::sort(own_links, open_links_.end());
    uint32_t lowest = region;
    std::for_each(own_links, std::unique(own_links, open_links_.end()), [&](uint32_t next) {
        links_.push_back(next);
        lowest = std::min(lowest, summaries_[next].lowest_reached);
    });
    open_links_.resize(root.links_before);
    summaries_.push_back({root.regions_before, lowest, static_cast<uint32_t>(links_.size())});
}

uint32_t RegionGraph::patch_at(Cell cell) const {
    const uint32_t cluster = clusters_.of(cell);
    const uint16_t patch = divisions_[cluster].patches.at(cell);
    return patch == Patches::none ? none : first_patches_[cluster] + patch;
}

uint32_t RegionGraph::region_at(Cell cell) const {
    const uint32_t patch = patch_at(cell);
    return patch == none ? none : regions_[patch];
}

std::span<const uint32_t> RegionGraph::regions_in(uint32_t cluster) const {
    return std::span(regions_).subspan(first_patches_[cluster],
                                       first_patches_[cluster + 1] - first_patches_[cluster]);
}

std::span<const uint32_t> RegionGraph::links(uint32_t region) const {
    const uint32_t first = region == 0 ? 0 : summaries_[region - 1].links_end;
    return std::span(links_).subspan(first, summaries_[region].links_end - first);
}

bool RegionGraph::leads(uint32_t from, uint32_t to) const {
    if (to > from || summaries_[to].lowest_reached < summaries_[from].lowest_reached) {
        return false;
    }
    return to >= summaries_[from].all_reached_from || reached_from(from, to).back();
}

std::vector<bool> RegionGraph::reached_from(uint32_t from, uint32_t lowest) const {
    std::vector<bool> reached(from - lowest + 1);
    reached[0] = true;
    for (std::vector<uint32_t> waiting{from}; !waiting.empty();) {
        const uint32_t region = waiting.back();
        waiting.pop_back();
        for (const uint32_t next : links(region)) {
            if (next >= lowest && !reached[from - next]) {
                reached[from - next] = true;
                waiting.push_back(next);
            }
        }
    }
    return reached;
}

size_t RegionGraph::bytes() const {
    return bytes_held(first_patches_, regions_, summaries_, links_);
}

} // namespace ebertan::core
