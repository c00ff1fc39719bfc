#include "definitions/tags.hpp"

#include "accents.hpp"
#include "foundation/limits.hpp"
#include "foundation/values.hpp"

#include <algorithm>

namespace ebertan::core {

std::vector<std::string> parse_tags(std::string_view text) {
    if (text.find_first_of(",;") != std::string_view::npos) {
        throw BadValue(text, "must be words that are separated by spaces");
    }
    std::vector<std::string> tags;
    for (const std::string_view word : split(text, spaces)) {
        if (word.size() > limits::name.most) {
            throw BadValue(text, "has " + limits::name.cause());
        }
        if (std::string tag = composed(std::string(word)); std::ranges::find(tags, tag) == tags.end()) {
            tags.push_back(std::move(tag));
        }
        if (tags.size() > limits::object_tags.most) {
            throw BadValue(text, "has " + limits::object_tags.cause());
        }
    }
    return tags;
}

} // namespace ebertan::core
