#include "output/json.hpp"

#include "output/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstdlib>

namespace ebertan::cli {

struct Json::Converter {
    nlohmann::ordered_json operator()(const auto& scalar) const { return scalar; }

    nlohmann::ordered_json operator()(const Array& items) const {
        auto array = nlohmann::ordered_json::array();
        for (const Json& item : items) {
            array.push_back(std::visit(*this, item.value_));
        }
        return array;
    }

    nlohmann::ordered_json operator()(const Object& members) const {
        auto object = nlohmann::ordered_json::object();
        for (const Member& member : members) {
            object[member.key] = std::visit(*this, member.value.value_);
        }
        return object;
    }
};

Json::Json(std::nullptr_t) {}

Json::Json(bool truth) : value_(truth) {}

Json::Json(double number) : value_(number) {
    if (number == std::trunc(number) && std::abs(number) < 1e15) {
        value_ = static_cast<int64_t>(number);
    }
}

Json::Json(float number) : Json(std::strtod(fmt::format("{}", number).c_str(), nullptr)) {}

Json::Json(const char* text) {
    if (text != nullptr) {
        value_ = std::string(text);
    }
}

Json::Json(std::string text) : value_(std::move(text)) {}

Json::Json(Array items) : value_(std::move(items)) {}

Json::Json(Object members) : value_(std::move(members)) {}

std::string Json::text() const {
    return printable_json(
        std::visit(Converter(), value_).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void Json::print() const {
    fmt::print("{}", line());
}

} // namespace ebertan::cli
