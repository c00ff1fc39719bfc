#pragma once

#include "foundation/cell.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ebertan::core {

// Walks Bresenham's line from one cell to another, and on past it if asked.
class Line {
public:
    Line(Cell from, Cell to) : cell_(from) {
        const Cell offset = to - from;
        const Cell sign{offset.x < 0 ? -1 : 1, offset.z < 0 ? -1 : 1};
        const bool along_x = std::abs(offset.x) >= std::abs(offset.z);
        forward_ = along_x ? Cell{sign.x, 0} : Cell{0, sign.z};
        sideways_ = sign - forward_;
        steps_ = std::max(std::abs(offset.x), std::abs(offset.z));
        side_steps_ = std::min(std::abs(offset.x), std::abs(offset.z));
        error_ = steps_ / 2;
    }

    // From the first cell to the second.
    [[nodiscard]] int32_t steps() const { return steps_; }
    [[nodiscard]] Cell cell() const { return cell_; }

    Cell advance() {
        cell_ = cell_ + forward_;
        error_ -= side_steps_;
        if (error_ < 0) {
            error_ += steps_;
            cell_ = cell_ + sideways_;
        }
        return cell_;
    }

    // From the first cell to the second.
    [[nodiscard]] Cell offset() const {
        return {forward_.x * steps_ + sideways_.x * side_steps_,
                forward_.z * steps_ + sideways_.z * side_steps_};
    }

    // The x and z of the true line, this many steps past its cell. The line must have a length.
    [[nodiscard]] std::array<float, 2> point(float ahead) const {
        const int32_t drift = steps_ / 2 - error_;
        const float aside =
            (static_cast<float>(drift) + ahead * static_cast<float>(side_steps_)) / static_cast<float>(steps_);
        const auto along = [&](int32_t Cell::* axis) {
            return static_cast<float>(cell_.*axis) + static_cast<float>(forward_.*axis) * ahead +
                   static_cast<float>(sideways_.*axis) * aside;
        };
        return {along(&Cell::x), along(&Cell::z)};
    }

    void transfer(auto& archive) {
        archive(cell_, forward_, sideways_, steps_, side_steps_, error_);
        const auto is_along_x = [](Cell step) { return step == Cell{1, 0} || step == Cell{-1, 0}; };
        const auto is_along_z = [](Cell step) { return step == Cell{0, 1} || step == Cell{0, -1}; };
        const bool are_square =
            (is_along_x(forward_) && is_along_z(sideways_)) || (is_along_z(forward_) && is_along_x(sideways_));
        archive.require(are_square && steps_ <= INT16_MAX && side_steps_ >= 0 && side_steps_ <= steps_ &&
                        error_ >= 0 && error_ <= steps_);
    }

private:
    Cell cell_;
    Cell forward_{};
    Cell sideways_{};
    int32_t steps_ = 0;
    int32_t side_steps_ = 0;
    int32_t error_ = 0;
};

} // namespace ebertan::core
