#pragma once

#include "ground/paths/direction.hpp"

#include <algorithm>
#include <memory>

namespace ebertan::core {

// The steps that a walker has yet to take. An ordinary trip lies within it, so it neither allocates nor misses
// the cache.
class Route {
public:
    static constexpr uint32_t held_within = 36;

    Route() = default;
    Route(Route&&) = default;
    Route& operator=(Route&&) = default;
    Route(const Route& other) { *this = other; }

    // It keeps the room that it has.
    Route& operator=(const Route& other) {
        if (other.size_ > held_within && this != &other) {
            if (!rest_) {
                rest_ = std::make_unique<Steps>();
            }
            *rest_ = *other.rest_;
        }
        last_ = other.last_;
        size_ = other.size_;
        straight_ = other.straight_;
        return *this;
    }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] uint32_t size() const { return size_; }

    // The step after `count` others.
    [[nodiscard]] Direction after(uint32_t count) const { return get(size_ - 1 - count); }
    [[nodiscard]] Direction next() const { return after(0); }

    // Where `count` steps lead, or all of them if there are fewer.
    [[nodiscard]] Cell follow(Cell from, uint32_t count) const {
        for (uint32_t step = 0; step < std::min(count, size_); ++step) {
            from = from + direction_offsets[after(step)];
        }
        return from;
    }

    template <uint32_t count>
    void keep_first() {
        std::array<Direction, count> first{};
        const uint32_t kept = std::min(count, size_);
        for (uint32_t step = 0; step < kept; ++step) {
            first[step] = after(step);
        }
        clear();
        for (uint32_t left = kept; left > 0; --left) {
            put_first(first[left - 1]);
        }
    }

    // So many of the first steps are known to follow one straight line. Any change but a drop of one forgets
    // that.
    [[nodiscard]] uint32_t straight() const { return straight_; }
    void mark_straight(uint32_t count) {
        straight_ = static_cast<uint16_t>(std::min<uint32_t>(count, UINT16_MAX));
    }

    void clear() { size_ = straight_ = 0; }
    void drop(uint32_t count = 1) {
        size_ -= count;
        mark_straight(count == 1 && straight_ > 0 ? straight_ - 1 : 0);
    }

    void put_first(Direction step) {
        if (size_ < held_within) {
            const uint32_t shift = size_ % 2 * 4;
            uint8_t& pair = last_[size_ / 2];
            pair = static_cast<uint8_t>((pair & ~(0xFU << shift)) | uint32_t{step} << shift);
        } else {
            if (!rest_) {
                rest_ = std::make_unique<Steps>();
            }
            rest_->resize(size_ - held_within);
            rest_->push_back(step);
        }
        ++size_;
        straight_ = 0;
    }

    void put_first(const Steps& steps) {
        for (const Direction step : steps) {
            put_first(step);
        }
    }

    void assign(const Steps& steps) {
        clear();
        put_first(steps);
    }

    // The memory for steps beyond those that it holds within. It makes its own if it is lent none.
    [[nodiscard]] bool has_more_room() const { return rest_ != nullptr; }
    void lend(std::unique_ptr<Steps> room) { rest_ = std::move(room); }
    void reserve(size_t steps) { rest_->reserve(steps - held_within); } // in that room
    std::unique_ptr<Steps> give_back_if_unused() { return size_ <= held_within ? std::move(rest_) : nullptr; }

    void transfer(auto& archive) {
        Steps steps(size_);
        for (uint32_t index = 0; index < size_; ++index) {
            steps[index] = get(index);
        }
        archive.each(steps, [&](Direction& step) {
            step = static_cast<Direction>(archive.index(step, direction_count));
        });
        const uint32_t straight = archive.index(straight_, steps.size() + 1);
        assign(steps);
        mark_straight(straight);
    }

private:
    [[nodiscard]] Direction get(uint32_t index) const {
        return index < held_within ? (last_[index / 2] >> (index % 2 * 4)) & 0xFU
                                   : (*rest_)[index - held_within];
    }

    // Last first, as in Steps.
    std::array<uint8_t, held_within / 2> last_{};
    uint16_t straight_ = 0;
    uint32_t size_ = 0;
    std::unique_ptr<Steps> rest_;
};

} // namespace ebertan::core
