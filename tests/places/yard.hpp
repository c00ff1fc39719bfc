// A level map with walls, for NPCs to ask about.
#pragma once

#include "support/puppet.hpp"

#include <doctest/doctest.h>

namespace ebertan::test {

inline Point middle_of(Cell cell) {
    return {static_cast<float>(cell.x) + 0.5F, 0, static_cast<float>(cell.z) + 0.5F};
}

inline std::string text_of(Cell cell) {
    return std::to_string(cell.x) + "," + std::to_string(cell.z);
}

inline std::string wall_xml(Cell corner, int32_t width, int32_t depth) {
    return "<Obstacle x=\"" + std::to_string(corner.x) + "\" z=\"" + std::to_string(corner.z) + "\" width=\"" +
           std::to_string(width) + "\" depth=\"" + std::to_string(depth) + R"(" height="3"/>)";
}

inline std::string yard_xml(const std::string& walls) {
    return R"(<Map width="64" depth="64">)" + walls + "</Map>";
}

// A wall from 20,10 to 20,20, which one to the east of it can hide behind.
inline std::string walled_yard_xml() {
    return yard_xml(wall_xml({20, 10}, 1, 11));
}

inline std::vector<ebt_candidate> candidates_in(const ebt_place_report& report) {
    std::vector<ebt_candidate> candidates;
    candidates.reserve(report.candidate_count);
    for (uint32_t index = 0; index < report.candidate_count; ++index) {
        candidates.push_back(*EBT_AT(const ebt_candidate, report.candidates, report.candidate_stride, index));
    }
    return candidates;
}

struct Yard : PuppetStage {
    using PuppetStage::PuppetStage;

    void write_query(const std::string& name, const std::string& elements, const std::string& attributes = "") {
        folder.write("queries/" + name + ".xml", "<Query" + attributes + ">" + elements + "</Query>");
    }

    ebt_place_answer answer_to(const std::string& name) { return *world.place_report(world.find(name)).answer; }

    ebt_place_answer await_answer(const std::string& name) {
        REQUIRE(run_until([&] { return answer_to(name).asking != EBT_ASKING_WAITING; }, 3000));
        return answer_to(name);
    }

    ebt_place_answer ask(const std::string& name, const char* query, Cell subject) {
        world.ask_place(world.find(name), query, middle_of(subject));
        return await_answer(name);
    }

    // By the host API's own ray.
    [[nodiscard]] bool has_line(Cell from, Cell to) const {
        const auto eye = [&](Cell cell) {
            Point point = world.point_at(cell);
            point.y += 1.7F;
            return point;
        };
        return world.line_of_sight(eye(from), eye(to));
    }

    // By the host API's own exact search; infinity if there is no way.
    double cost_of_way(Cell from, Cell to) {
        const ebt_path path = world.find_path({.size = sizeof(ebt_path_query), .from = from, .to = to});
        return path.cell_count == 0 ? HUGE_VAL : path.cost;
    }
};

} // namespace ebertan::test
