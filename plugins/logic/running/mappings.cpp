#include "logic/running/mappings.hpp"

#include "logic/running/records.hpp"

#include <cfloat>

namespace ebertan::logic {
namespace {

using Operands = std::vector<Compiled>;
using Comparison = Expression::Comparison;

constexpr double farthest = 1e9; // cells

Value truth(bool holds) {
    return {holds ? 1.0 : 0.0};
}

Value cell_at(double x, double z, const Cohort& cohort, uint32_t member, const Failing& fail) {
    if (std::abs(x) <= farthest && std::abs(z) <= farthest) {
        return {.place = {static_cast<int32_t>(std::floor(x)), static_cast<int32_t>(std::floor(z))}};
    }
    return fail(cohort, member, "there is no place at " + spelt(x) + ' ' + spelt(z));
}

Compiled from_name(Type type, Operands name, Failing fail) {
    return mapping<1>(std::move(name), [type, fail](const Cohort& cohort, uint32_t member, Value given) {
        const ebt_host* host = cohort.host();
        if (type == Type::Npc || type == Type::Action) {
            return Value{
                static_cast<double>((type == Type::Npc ? host->find_npc : host->action_id)(host, given.name))};
        }
        if (const std::optional<Value> value =
                value_in(given.name, type == Type::Boolean ? Type::Number : type)) {
            return type == Type::Boolean ? truth(value->number != 0) : *value;
        }
        if (const std::optional<Value> cell =
                type == Type::Point ? value_in(given.name, Type::Place) : std::nullopt) {
            return Value{.point = cohort.npc(member).point_at(cell->place)};
        }
        return type == Type::Boolean
                   ? truth(*given.name != '\0')
                   : fail(cohort, member, in_quotes(given.name) + " is not " + in_words(type));
    });
}

Compiled converting(const Expression& from, Type type, Operands operand, Failing fail) {
    if (from.type == Type::Name) {
        return from_name(type, std::move(operand), fail);
    }
    switch (type) {
    case Type::Name:
        return mapping<1>(std::move(operand),
                          [type = from.type, words = from.type == Type::Word ? from.sense.words() : nullptr](
                              const Cohort& cohort, uint32_t, Value given) {
                              return Value{.name = cohort.keep(text_of(type, given, words, cohort.host()))};
                          });
    case Type::Point:
        return mapping<1>(std::move(operand), [](const Cohort& cohort, uint32_t member, Value given) {
            return Value{.point = cohort.npc(member).point_at(given.place)};
        });
    case Type::Place:
        return mapping<1>(std::move(operand), [fail](const Cohort& cohort, uint32_t member, Value given) {
            const double side = cohort.host()->cell_size(cohort.host());
            return cell_at(given.point.x / side, given.point.z / side, cohort, member, fail);
        });
    case Type::Boolean:
        return mapping<1>(std::move(operand),
                          [](const Cohort&, uint32_t, Value given) { return truth(given.number != 0); });
    default:
        return std::move(operand.front());
    }
}

Compiled calculating(const Formula& formula, Operands operands, Failing fail) {
    if (formula.needs_whole_numbers) {
        return mapping<2>(
            std::move(operands), [&formula, fail](const Cohort& cohort, uint32_t member, Value a, Value b) {
                const auto is_whole = [](double number) {
                    return number == std::floor(number) && std::abs(number) < 9e18;
                };
                return is_whole(a.number) && is_whole(b.number)
                           ? Value{formula.apply(a.number, b.number, 0)}
                           : fail(cohort, member, in_quotes(formula.name) + " needs whole numbers");
            });
    }
    const auto apply = formula.apply;
    if (formula.arity == 1) {
        return mapping<1>(std::move(operands),
                          [apply](const Cohort&, uint32_t, Value a) { return Value{apply(a.number, 0, 0)}; });
    }
    if (formula.arity == 2) {
        return mapping<2>(std::move(operands), [apply](const Cohort&, uint32_t, Value a, Value b) {
            return Value{apply(a.number, b.number, 0)};
        });
    }
    return mapping<3>(std::move(operands), [apply](const Cohort&, uint32_t, Value a, Value b, Value c) {
        return Value{apply(a.number, b.number, c.number)};
    });
}

bool stands_so(Comparison how, double left, double right) {
    switch (how) {
    case Comparison::Less:
        return left < right;
    case Comparison::Greater:
        return left > right;
    case Comparison::AtMost:
        return left <= right;
    case Comparison::AtLeast:
        return left >= right;
    case Comparison::Equal:
    case Comparison::Unequal:
        return (left == right) == (how == Comparison::Equal);
    default:
        return (std::abs(left - right) <= FLT_EPSILON) == (how == Comparison::Near);
    }
}

Compiled comparing(Comparison how, Type type, Operands sides) {
    if (is_held_as_number(type)) {
        return mapping<2>(std::move(sides), [how](const Cohort&, uint32_t, Value a, Value b) {
            return truth(stands_so(how, a.number, b.number));
        });
    }
    return mapping<2>(std::move(sides), [how, type](const Cohort&, uint32_t, Value a, Value b) {
        if (type == Type::Name) {
            return truth(stands_so(how, std::string_view(a.name).compare(b.name), 0));
        }
        const bool are_equal = type == Type::Place
                                   ? a.place.x == b.place.x && a.place.z == b.place.z
                                   : a.point.x == b.point.x && a.point.y == b.point.y && a.point.z == b.point.z;
        return truth(are_equal == (how == Comparison::Equal));
    });
}

uint32_t count_items(Type type, const Value& list) {
    if (type == Type::List) {
        return list.list->count;
    }
    uint32_t count = 0;
    for (std::string_view rest = list.name; !rest.empty(); take_item(rest)) {
        ++count;
    }
    return count;
}

Compiled picking(Type list_type, Type type, Operands operands, Failing fail) {
    return mapping<2>(std::move(operands),
                      [list_type, type, fail](const Cohort& cohort, uint32_t member, Value list, Value index) {
                          const uint32_t count = count_items(list_type, list);
                          if (std::isnan(index.number) || index.number < 0 || index.number >= count) {
                              return fail(cohort, member,
                                          "there is no item " + spelt(index.number) + " in a list of " +
                                              std::to_string(count) + "; the first is 0");
                          }
                          auto left = static_cast<uint32_t>(index.number);
                          if (list_type == Type::List) {
                              return value_of(list.list->as.items[left], type, cohort.npc(member));
                          }
                          std::string_view rest = list.name;
                          for (; left > 0; --left) {
                              take_item(rest);
                          }
                          return Value{.name = cohort.keep(std::string(take_item(rest)))};
                      });
}

Compiled measuring(Type type, Operands ends) {
    return mapping<2>(std::move(ends), [type](const Cohort& cohort, uint32_t, Value a, Value b) {
        if (type == Type::Place) {
            const double x = static_cast<double>(a.place.x) - b.place.x;
            const double z = static_cast<double>(a.place.z) - b.place.z;
            return Value{std::sqrt((x * x) + (z * z))};
        }
        const double x = static_cast<double>(a.point.x) - b.point.x;
        const double y = static_cast<double>(a.point.y) - b.point.y;
        const double z = static_cast<double>(a.point.z) - b.point.z;
        return Value{std::sqrt((x * x) + (y * y) + (z * z)) / cohort.host()->cell_size(cohort.host())};
    });
}

Compiled composing(Operands numbers, Failing fail) {
    if (numbers.size() == 2) {
        return mapping<2>(std::move(numbers), [fail](const Cohort& cohort, uint32_t member, Value x, Value z) {
            return cell_at(x.number, z.number, cohort, member, fail);
        });
    }
    return mapping<3>(std::move(numbers), [fail](const Cohort& cohort, uint32_t member, Value x, Value y,
                                                 Value z) {
        if (std::abs(x.number) + std::abs(y.number) + std::abs(z.number) <= farthest) {
            return Value{.point = {static_cast<float>(x.number), static_cast<float>(y.number),
                                   static_cast<float>(z.number)}};
        }
        return fail(cohort, member,
                    "there is no point at " + spelt(x.number) + ' ' + spelt(y.number) + ' ' + spelt(z.number));
    });
}

Compiled projecting(Type type, char axis, Operands whole) {
    return mapping<1>(std::move(whole), [type, axis](const Cohort&, uint32_t, Value given) {
        if (type == Type::Place) {
            return Value{static_cast<double>(axis == 'x' ? given.place.x : given.place.z)};
        }
        return Value{std::array{given.point.x, given.point.y, given.point.z}[static_cast<size_t>(axis - 'x')]};
    });
}

} // namespace

std::string text_of(Type type, const Value& value, const bindings::Enumeration* words, const ebt_host* host) {
    if (type != Type::Npc && type != Type::Action && type != Type::Word) {
        return spelt(type, value);
    }
    const auto id = static_cast<uint32_t>(value.number);
    const char* name = type == Type::Word ? words->name_of(id)
                                          : (type == Type::Npc ? host->npc_name : host->action_name)(host, id);
    return name == nullptr ? "" : name;
}

Compiled compile_mapping(const Expression& whole, std::vector<Compiled> parts, Origin origin) {
    using Kind = Expression::Kind;
    const Failing fail(origin, whole.type);
    const Expression& first = whole.parts.front();
    switch (whole.kind) {
    case Kind::Coordinate:
        return projecting(first.type, whole.name.front(), std::move(parts));
    case Kind::Item:
        return picking(first.type, whole.type, std::move(parts), fail);
    case Kind::Count:
        return mapping<1>(std::move(parts), [type = first.type](const Cohort&, uint32_t, Value list) {
            return Value{static_cast<double>(count_items(type, list))};
        });
    case Kind::Distance:
        return measuring(first.type, std::move(parts));
    case Kind::Compose:
        return composing(std::move(parts), fail);
    case Kind::Convert:
        return converting(first, whole.type, std::move(parts), fail);
    case Kind::Formula:
        return calculating(*whole.formula, std::move(parts), fail);
    case Kind::Join:
        return mapping<2>(std::move(parts), [](const Cohort& cohort, uint32_t, Value a, Value b) {
            return Value{.name = cohort.keep(std::string(a.name) + b.name)};
        });
    default:
        return comparing(whole.comparison, first.type, std::move(parts));
    }
}

} // namespace ebertan::logic
