#include "live/control.hpp"

#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

constexpr double lowest_speed = 1.0 / 64;
constexpr double highest_speed = 1024;

class Fields {
public:
    Fields(const nlohmann::json& object, const char* what) : object_(&object), what_(what) {
        if (!object.is_object()) {
            throw std::runtime_error(fmt::format("{} must be a JSON object", what));
        }
    }

    [[nodiscard]] std::string text(const char* key) const {
        const nlohmann::json& value = at(key);
        require(value.is_string(), key, "a text");
        return value.get<std::string>();
    }

    // Unlike a path, it cannot lead out of the folders that the scenario searches.
    [[nodiscard]] std::string name(const char* key) const {
        std::string given = text(key);
        require(!given.empty() && given.find_first_of("/\\") == std::string::npos &&
                    given.find("..") == std::string::npos,
                key, "a name, and no path");
        return given;
    }

    [[nodiscard]] double number(const char* key, double least, double most) const {
        const nlohmann::json& value = at(key);
        require(value.is_number() && value.get<double>() >= least && value.get<double>() <= most, key,
                fmt::format("a number from {} to {}", least, most));
        return value.get<double>();
    }

    template <class Whole>
    [[nodiscard]] Whole whole(const char* key) const {
        const double value = number(key, std::numeric_limits<Whole>::min(), std::numeric_limits<Whole>::max());
        require(value == std::floor(value), key, "a whole number");
        return static_cast<Whole>(value);
    }

    [[nodiscard]] const nlohmann::json& list(const char* key) const {
        require(at(key).is_array(), key, "a list");
        return at(key);
    }

private:
    [[nodiscard]] const nlohmann::json& at(const char* key) const {
        const auto found = object_->find(key);
        if (found == object_->end()) {
            throw std::runtime_error(fmt::format(R"({} lacks "{}")", what_, key));
        }
        return *found;
    }

    static void require(bool holds, const char* key, std::string_view expected) {
        if (!holds) {
            throw std::runtime_error(fmt::format(R"("{}" must be {})", key, expected));
        }
    }

    const nlohmann::json* object_;
    const char* what_;
};

controls::Breakpoints read_breakpoints(const nlohmann::json& list) {
    controls::Breakpoints breakpoints;
    for (const nlohmann::json& item : list) {
        const Fields fields(item, "a breakpoint");
        breakpoints.push_back({fields.text("behaviour"), fields.text("state"), fields.whole<ebt_npc>("npc")});
    }
    return breakpoints;
}

Order read_order(const std::string& verb, const Fields& fields) {
    if (verb == "possess") {
        return orders::Possess{fields.whole<ebt_npc>("npc")};
    }
    if (verb == "walk") {
        return orders::Walk{{fields.whole<int32_t>("x"), fields.whole<int32_t>("z")}};
    }
    if (verb == "cast") {
        return orders::Cast{fields.text("action"), fields.whole<ebt_npc>("target")};
    }
    if (verb == "assign") {
        return orders::Assign{fields.whole<ebt_npc>("npc"), fields.name("machine")};
    }
    throw std::runtime_error(fmt::format(R"(unknown control "{}")", verb));
}

} // namespace

Control read_control(std::string_view json) {
    const nlohmann::json message = nlohmann::json::parse(json, nullptr, false);
    const Fields fields(message, "a control");
    const std::string verb = fields.text("do");
    if (verb == "play") {
        return controls::Play{};
    }
    if (verb == "pause") {
        return controls::Pause{};
    }
    if (verb == "step") {
        return controls::Step{};
    }
    if (verb == "restart") {
        return controls::Restart{};
    }
    if (verb == "branch") {
        return controls::Branch{};
    }
    if (verb == "live") {
        return controls::Live{};
    }
    if (verb == "speed") {
        return controls::Speed{fields.number("speed", lowest_speed, highest_speed)};
    }
    if (verb == "seek") {
        return controls::Seek{fields.whole<uint32_t>("tick")};
    }
    if (verb == "breakpoints") {
        return read_breakpoints(fields.list("breakpoints"));
    }
    return read_order(verb, fields);
}

} // namespace ebertan::studio
