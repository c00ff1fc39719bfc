#pragma once

#include "foundation/cell.hpp"

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace ebertan::bench {

struct PublishedQuery {
    core::Cell from{};
    core::Cell to{};
    double length = 0;
};

// Those in the `.scen` file beside a Moving AI map.
inline std::vector<PublishedQuery> published_queries(std::filesystem::path map) {
    std::ifstream file(map += ".scen");
    std::string unused;
    std::getline(file, unused);
    std::vector<PublishedQuery> queries;
    for (PublishedQuery query; file >> unused >> unused >> unused >> unused >> query.from.x >> query.from.z >>
                               query.to.x >> query.to.z >> query.length;) {
        queries.push_back(query);
    }
    return queries;
}

} // namespace ebertan::bench
