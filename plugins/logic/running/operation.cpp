#include "logic/running/operation.hpp"

namespace ebertan::logic {

void Operation::run(const Cohort& cohort, Members members) const {
    Column unused;
    evaluate(cohort, members, unused);
}

void Operation::read(const Cohort& cohort, Members members, Column& values) const {
    evaluate(cohort, members, values);
    if (sight == Sights::most) {
        return;
    }
    Sights& noted = cohort.scratch().sights;
    noted.asked[sight] |= members;
    if (gives_truths) {
        noted.truths[sight] = (noted.truths[sight] & ~members) |
                              those_of(members, [&](uint32_t member) { return values[member].number != 0; });
    } else {
        for_each(members, [&](uint32_t member) { noted.numbers[sight][member] = values[member].number; });
    }
}

Members Operation::those_passing(const Cohort& cohort, Members members) const {
    Column values;
    read(cohort, members, values);
    const Members spanned =
        those_of(members, [&](uint32_t member) { return interval_.spans(values[member].number); });
    return interval_.is_inverted ? members ^ spanned : spanned;
}

void Operation::set_interval(Interval interval) {
    interval_ = interval;
    passing_if_true_ = interval.spans(1) != interval.is_inverted ? ~Members{0} : 0;
    passing_if_false_ = interval.spans(0) != interval.is_inverted ? ~Members{0} : 0;
}

void Test::evaluate(const Cohort& cohort, Members members, Column& values) const {
    const Members holding = truths(cohort, members);
    for_each(members, [&](uint32_t member) { values[member].number = is_among(member, holding) ? 1 : 0; });
}

Value Failing::operator()(const Cohort& cohort, uint32_t member, const std::string& cause) const {
    if (!cohort.has_faulted(member)) {
        // Only the file's own name, as the message is part of the world's state.
        const std::string_view file = origin_.file;
        const std::string message = std::string(file.substr(file.find_last_of("/\\") + 1)) + ':' +
                                    std::to_string(origin_.line) + ": " + cause;
        cohort.fault(member, message.c_str());
    }
    return zero_of(type_);
}

Value zero_of(Type type) {
    static constexpr ebt_value no_list{};
    switch (type) {
    case Type::Name:
        return {.name = ""};
    case Type::Place:
        return {.place = {}};
    case Type::Point:
        return {.point = {}};
    case Type::List:
        return {.list = &no_list};
    default:
        return {0};
    }
}

} // namespace ebertan::logic
