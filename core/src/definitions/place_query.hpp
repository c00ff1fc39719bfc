// A query for a place, as plain data. plugin.h says what each field means.
#pragma once

#include "foundation/archive.hpp"
#include "foundation/diagnostics.hpp"

#include <memory>

namespace ebertan::core {

inline constexpr uint32_t most_candidates = 4096;
inline constexpr uint32_t most_criteria = 16;
inline constexpr float widest_query = 4096;   // cells
inline constexpr float farthest_apart = 16;   // cells
inline constexpr float largest_measure = 1e6; // a bound or a weight

struct Criterion {
    // Why it makes no sense, or empty.
    [[nodiscard]] std::string objection() const;

    [[nodiscard]] bool is_of_sight() const {
        return measure == EBT_MEASURE_HIDDEN || measure == EBT_MEASURE_IN_SIGHT ||
               measure == EBT_MEASURE_SHELTER;
    }
    [[nodiscard]] bool allows(float value) const;
    [[nodiscard]] float score_of(float value) const;

    bool operator==(const Criterion&) const = default;
    void transfer(Archive& archive) { archive(measure, of, weight, min, max, ideal, enough); }

    uint32_t measure = EBT_MEASURE_DISTANCE;
    uint32_t of = EBT_OF_SELF;
    float weight = 0;
    std::optional<float> min = std::nullopt;
    std::optional<float> max = std::nullopt;
    std::optional<float> ideal = std::nullopt;
    std::optional<float> enough = std::nullopt;
};

// Where a query's candidates lie.
struct PlaceLayout {
    [[nodiscard]] std::string objection() const;

    // Of a grid or a ring: how many spots there are, and where each lies from the middle. A grid's corners are
    // spots without a place.
    [[nodiscard]] uint32_t spot_count() const;
    [[nodiscard]] std::optional<Cell> spot(uint32_t index) const;

    bool operator==(const PlaceLayout&) const = default;
    void transfer(Archive& archive) { archive(kind, tag, around, radius, inner, spacing); }

    uint32_t kind = EBT_LAYOUT_GRID;
    std::string tag = {};
    uint32_t around = EBT_OF_SELF;
    float radius = 0;
    float inner = 0;
    float spacing = 1;
};

struct PlaceQuery {
    [[nodiscard]] std::string objection() const;
    [[nodiscard]] bool measures_by(uint32_t of) const;

    bool operator==(const PlaceQuery&) const = default;

    // What is read makes sense.
    void transfer(Archive& archive);

    PlaceLayout layout = {};
    float apart = 1;
    std::vector<Criterion> criteria = {};
    Source tag_source = {};
};

struct PlaceQuestion {
    void transfer(Archive& archive);

    std::string name = {};
    std::shared_ptr<const PlaceQuery> query = nullptr; // null until the file of that name has been looked up
    Point subject{};
};

// A question as the ABI has it. The question must outlive it.
class PlaceQuestionRecord {
public:
    explicit PlaceQuestionRecord(const PlaceQuestion& question);
    PlaceQuestionRecord(const PlaceQuestionRecord&) = delete;
    PlaceQuestionRecord& operator=(const PlaceQuestionRecord&) = delete;

    [[nodiscard]] const ebt_place_question& get() const { return question_; }

private:
    std::vector<ebt_criterion> criteria_;
    ebt_place_query query_{};
    ebt_place_question question_;
};

} // namespace ebertan::core
