#pragma once

#include "roster/scene.hpp"
#include "walking/course.hpp"

#include <span>
#include <vector>

namespace ebertan::core {

// The routes that the game is asked for. If it finds none and there is no map either, each is a straight line.
class GivenRoutes {
public:
    GivenRoutes(Scene& scene, std::vector<Course>& courses, bool game_gives_them)
        : scene_(scene), courses_(courses), game_gives_them_(game_gives_them) {}

    [[nodiscard]] bool are_straight() const { return !game_gives_them_; }

    // As it plans its turn: whether it must `ask`. It may drop a route that leads the wrong way.
    bool needs_one(NpcIndex npc);
    void ask(NpcIndex npc);

    // Of a request. Others may ask the game for routes too.
    uint32_t next_id() { return last_id_ = std::max(last_id_ + 1, 1U); }

    // Brings its leg up to where it is. Gives the EBT_MOVEMENT_* that it comes to if it has none.
    uint32_t keep_leg(NpcIndex npc);

    struct Request {
        uint32_t id;
        NpcIndex npc;
        Point from;
    };

    // Some may wait no more.
    [[nodiscard]] std::span<const Request> requests() const { return requests_; }
    [[nodiscard]] bool waits(const Request& request) const {
        return courses_[request.npc].request == request.id;
    }
    void forget_the_answered();

    // Null unless it waits.
    [[nodiscard]] const Request* find(uint32_t id) const;

    // With sound points.
    void answer(const Request& request, std::span<const Point> points);

    auto state() { return std::tie(requests_, last_id_); }
    void transfer(Archive& archive);

private:
    [[nodiscard]] float cells(Point offset) const { return length(offset) / scene_.space.cell_size(); }

    Scene& scene_;
    std::vector<Course>& courses_;
    bool game_gives_them_;
    std::vector<Request> requests_; // oldest first
    uint32_t last_id_ = 0;
};

} // namespace ebertan::core
