#include "check/findings.hpp"

#include "trial/places.hpp"

#include <algorithm>
#include <map>

namespace ebertan::cli {

size_t Findings::fault_count() const {
    return problems.size() - static_cast<size_t>(std::ranges::count_if(problems, &Problem::is_warning));
}

void Findings::sort_by_line() {
    using Rank = std::pair<size_t, uint32_t>; // of its file, and its line
    std::map<std::string, size_t, std::less<>> files;
    std::multimap<Rank, Problem> sorted;
    Rank rank{};
    for (Problem& problem : problems) {
        if (const auto place = placed(problem.message)) {
            rank = {files.emplace(place->file, files.size()).first->second, place->line};
        }
        sorted.emplace(rank, std::move(problem));
    }
    std::ranges::transform(sorted, problems.begin(), [](auto& entry) { return std::move(entry.second); });
}

} // namespace ebertan::cli
