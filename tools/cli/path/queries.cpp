#include "output/json.hpp"
#include "output/progress.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "path/path.hpp"
#include "path/query_file.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <set>

namespace ebertan::cli {
namespace {

struct Answers {
    double prepare_ms = 0;
    double search_ms = 0;
    std::vector<std::optional<double>> costs;
    uint64_t expanded = 0;
    std::set<std::string> methods;
};

template <class Work>
double milliseconds_of(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

Answers answer(World& world, const PathRequest& request, const std::vector<PublishedQuery>& queries) {
    auto query = defaults<ebt_path_query>();
    query.algorithm = request.algorithm;
    query.mover = request.movers.empty() ? nullptr : request.movers.front().c_str();

    Answers answers;
    answers.prepare_ms = milliseconds_of([&] { world.prepare_paths(query.mover, query.algorithm); });
    Progress progress(queries.size());
    for (const PublishedQuery& published : queries) {
        query.from = published.from;
        query.to = published.to;
        ebt_path path{};
        answers.search_ms += milliseconds_of([&] { path = world.find_path(query); });
        answers.costs.push_back(path.cell_count == 0 ? std::nullopt : std::optional(path.cost));
        answers.expanded += path.nodes_expanded;
        answers.methods.insert(path.method);
        progress.step();
    }
    return answers;
}

// Files round a length to two decimal places, or to six digits.
bool agrees(double cost, double published) {
    return std::abs(cost - published) <= 0.005 + 1e-5 * published;
}

Table summary_of(const Answers& answers, const std::vector<PublishedQuery>& queries) {
    uint64_t found = 0;
    uint64_t agreeing = 0;
    for (size_t index = 0; index < queries.size(); ++index) {
        if (const std::optional<double> cost = answers.costs[index]) {
            ++found;
            agreeing += agrees(*cost, queries[index].length) ? 1 : 0;
        }
    }
    std::string methods;
    for (const std::string& method : answers.methods) {
        append_item(methods, method);
    }
    const size_t divisor = std::max<size_t>(queries.size(), 1);
    Table table({{""}, {""}});
    table.add({"queries", fmt::format("{}, of which {} have a path", grouped(queries.size()), grouped(found))});
    table.add(
        {"lengths", fmt::format("{} of {} agree with the file's", grouped(agreeing), grouped(queries.size()))});
    table.add({"method", methods});
    table.add({"expanded", counted(answers.expanded / divisor, "node") + " a query"});
    table.add({"preparing", fmt::format("{:.1f} ms", answers.prepare_ms)});
    table.add({"searching", fmt::format("{:.1f} ms, {:.1f} µs a query", answers.search_ms,
                                        1000 * answers.search_ms / static_cast<double>(divisor))});
    return table;
}

} // namespace

void answer_queries(World& world, const PathRequest& request, const std::string& file) {
    const std::vector<PublishedQuery> queries = read_queries(file, world.info().width, world.info().depth);
    const Answers answers = answer(world, request, queries);
    if (request.json) {
        Json(Json::Object{{"prepare_ms", answers.prepare_ms},
                          {"search_ms", answers.search_ms},
                          {"expanded", answers.expanded},
                          {"costs", Json::Array(answers.costs.begin(), answers.costs.end())}})
            .print();
    } else {
        summary_of(answers, queries).print();
    }
}

} // namespace ebertan::cli
