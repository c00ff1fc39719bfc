#include "definitions/place_query.hpp"

#include "foundation/limits.hpp"

#include <fmt/format.h>

#include <numbers>

namespace ebertan::core {
namespace {

std::string unless_within(const char* name, float value, float least, float most) {
    return value >= least && value <= most
               ? ""
               : fmt::format("{} is {}; it must be from {} to {}", name, value, least, most);
}

std::string first_objection(std::initializer_list<std::string> objections) {
    const auto* const found = std::ranges::find_if_not(objections, &std::string::empty);
    return found == objections.end() ? "" : *found;
}

// From the middle to the edge.
int32_t rows_of_grid(const PlaceLayout& grid) {
    return static_cast<int32_t>(grid.radius / grid.spacing);
}

uint32_t circles_of_ring(const PlaceLayout& ring) {
    return ring.inner == 0 ? 1 : static_cast<uint32_t>((ring.radius - ring.inner) / ring.spacing) + 1;
}

double radius_of_circle(const PlaceLayout& ring, uint32_t circle) {
    return ring.radius - static_cast<double>(circle) * ring.spacing;
}

uint32_t spots_on_circle(const PlaceLayout& ring, uint32_t circle) {
    return std::max(static_cast<uint32_t>(2 * std::numbers::pi * radius_of_circle(ring, circle) / ring.spacing),
                    1U);
}

Cell nearest_offset(double x, double z) {
    const auto whole = [](double value) { return static_cast<int32_t>(value + (value < 0 ? -0.5 : 0.5)); };
    return {whole(x), whole(z)};
}

// Clockwise from north. The sine and the cosine come from their series, as those of libm differ by platform.
Cell offset_on_circle(double radius, double turns) {
    const double angle = 2 * std::numbers::pi * (turns < 0.5 ? turns : turns - 1);
    double sine = 0;
    double cosine = 0;
    double term = 1;
    for (int power = 0; power < 20; power += 2) {
        cosine += term;
        term *= angle / (power + 1);
        sine += term;
        term *= -angle / (power + 2);
    }
    return nearest_offset(radius * sine, -radius * cosine);
}

ebt_criterion record_of_criterion(const Criterion& criterion) {
    const auto flag = [](const std::optional<float>& value) { return value ? 1U : 0U; };
    return {sizeof(ebt_criterion),  criterion.measure,
            criterion.of,           criterion.weight,
            flag(criterion.min),    criterion.min.value_or(0),
            flag(criterion.max),    criterion.max.value_or(0),
            flag(criterion.ideal),  criterion.ideal.value_or(0),
            flag(criterion.enough), criterion.enough.value_or(0)};
}

} // namespace

std::string Criterion::objection() const {
    if (measure > EBT_MEASURE_RANDOM || of > EBT_OF_ALLIES) {
        return "its measure is not one of EBT_MEASURE_*, or its `of` not one of EBT_OF_*";
    }
    const auto in_range = [](const char* name, std::optional<float> value) {
        return unless_within(name, value.value_or(0), -largest_measure, largest_measure);
    };
    if (std::string cause =
            first_objection({in_range("weight", weight), in_range("min", min), in_range("max", max),
                             in_range("ideal", ideal), in_range("enough", enough)});
        !cause.empty()) {
        return cause;
    }
    if (min && max && *min > *max) {
        return fmt::format("min {} is above max {}", *min, *max);
    }
    if (measure == EBT_MEASURE_PATH_COST && (min || ideal || enough || weight > 0)) {
        return "a path's cost takes only a max, and a weight of 0 or less";
    }
    if (weight == 0 && (ideal || enough)) {
        return "ideal and enough need a weight";
    }
    const bool does_nothing = weight == 0 && !min && !max && !is_of_sight() && measure != EBT_MEASURE_PATH_COST;
    return does_nothing ? "this does nothing without a min, a max or a weight" : "";
}

bool Criterion::allows(float value) const {
    if (!min && !max) {
        return weight != 0 || !is_of_sight() || value == 1;
    }
    return value >= min.value_or(value) && value <= max.value_or(value);
}

float Criterion::score_of(float value) const {
    const float counted = std::min(value, enough.value_or(value));
    return ideal ? -weight * std::abs(counted - *ideal) : weight * counted;
}

std::string PlaceLayout::objection() const {
    if (kind > EBT_LAYOUT_OBJECTS) {
        return "the layout is not one of EBT_LAYOUT_*";
    }
    if (around > EBT_OF_SUBJECT) {
        return "the candidates must lie around self or subject";
    }
    if (tag.empty() == (kind == EBT_LAYOUT_OBJECTS) || tag.size() > limits::name.most) {
        return "a query for objects needs a tag, and a grid or a ring must not have one";
    }
    if (std::string cause = first_objection({unless_within("radius", radius, 0, widest_query),
                                             unless_within("inner", inner, 0, radius),
                                             unless_within("spacing", spacing, 1, widest_query)});
        !cause.empty()) {
        return cause;
    }
    constexpr float most_rows = 36; // the widest circle of no more than the most candidates
    const bool has_too_many = kind == EBT_LAYOUT_GRID
                                  ? radius > most_rows * spacing
                                  : kind == EBT_LAYOUT_RING && spot_count() > most_candidates;
    return has_too_many
               ? fmt::format("too many candidates; the most is {}, so make the spacing wider", most_candidates)
               : "";
}

uint32_t PlaceLayout::spot_count() const {
    if (kind == EBT_LAYOUT_GRID) {
        const auto side = static_cast<uint32_t>(2 * rows_of_grid(*this) + 1);
        return side * side;
    }
    uint32_t count = 0;
    for (uint32_t circle = 0; circle < circles_of_ring(*this); ++circle) {
        count += spots_on_circle(*this, circle);
    }
    return count;
}

std::optional<Cell> PlaceLayout::spot(uint32_t index) const {
    if (kind == EBT_LAYOUT_GRID) {
        const int32_t rows = rows_of_grid(*this);
        const int32_t row = static_cast<int32_t>(index) / (2 * rows + 1) - rows;
        const int32_t column = static_cast<int32_t>(index) % (2 * rows + 1) - rows;
        const double x = static_cast<double>(column) * spacing;
        const double z = static_cast<double>(row) * spacing;
        const double squared = x * x + z * z;
        return squared <= double{radius} * radius && squared >= double{inner} * inner
                   ? std::optional(nearest_offset(x, z))
                   : std::nullopt;
    }
    uint32_t circle = 0;
    for (; index >= spots_on_circle(*this, circle); ++circle) {
        index -= spots_on_circle(*this, circle);
    }
    return offset_on_circle(radius_of_circle(*this, circle),
                            static_cast<double>(index) / spots_on_circle(*this, circle));
}

std::string PlaceQuery::objection() const {
    if (criteria.size() > most_criteria) {
        return fmt::format("too many criteria; the most is {}", most_criteria);
    }
    for (size_t index = 0; index < criteria.size(); ++index) {
        if (const std::string cause = criteria[index].objection(); !cause.empty()) {
            return fmt::format("criterion {}: {}", index + 1, cause);
        }
    }
    return first_objection({layout.objection(), unless_within("apart", apart, 1, farthest_apart)});
}

bool PlaceQuery::measures_by(uint32_t of) const {
    return std::ranges::find(criteria, of, &Criterion::of) != criteria.end();
}

void PlaceQuery::transfer(Archive& archive) {
    archive(layout, apart, criteria);
    archive.require(!archive.reading() || objection().empty());
}

void PlaceQuestion::transfer(Archive& archive) {
    archive(name, subject);
    archive.require(is_sound(subject));
    if (archive.pass(query != nullptr)) {
        PlaceQuery copy = query ? *query : PlaceQuery();
        archive(copy);
        if (archive.reading()) {
            query = std::make_shared<const PlaceQuery>(std::move(copy));
        }
    }
}

PlaceQuestionRecord::PlaceQuestionRecord(const PlaceQuestion& question)
    : question_{sizeof(ebt_place_question), question.name.c_str(), nullptr, question.subject} {
    if (!question.query) {
        return;
    }
    const PlaceLayout& layout = question.query->layout;
    std::ranges::transform(question.query->criteria, std::back_inserter(criteria_), record_of_criterion);
    query_ = {.size = sizeof(ebt_place_query),
              .layout = layout.kind,
              .tag = layout.tag.c_str(),
              .around = layout.around,
              .radius = layout.radius,
              .inner = layout.inner,
              .spacing = layout.spacing,
              .apart = question.query->apart,
              .criterion_count = static_cast<uint32_t>(criteria_.size()),
              .criteria = criteria_.data(),
              .criterion_stride = sizeof(ebt_criterion)};
    question_.query = &query_;
}

} // namespace ebertan::core
