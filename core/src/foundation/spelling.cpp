#include "foundation/spelling.hpp"

#include "accents.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

namespace ebertan::core {
namespace {

bool is_ascii(char byte) {
    return static_cast<uint8_t>(byte) < 0x80;
}

char in_ascii_lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Insertions, deletions, changes and swaps of neighbours, each counting 1.
size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<size_t> before_last(to.size() + 1);
    std::vector<size_t> last(to.size() + 1);
    std::vector<size_t> row(to.size() + 1);
    std::iota(last.begin(), last.end(), size_t{0});
    for (size_t i = 1; i <= from.size(); ++i) {
        row[0] = i;
        for (size_t j = 1; j <= to.size(); ++j) {
            const size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], before_last[j - 2] + 1);
            }
        }
        std::swap(before_last, last);
        std::swap(last, row);
    }
    return last.back();
}

// How many edits may part a misspelling from its name: a third of it. A prefix that many names share, as "ff_"
// or a folder, earns none, and one letter is no misspelling of another.
size_t most_typos(std::string_view misspelling, std::string_view name) {
    const auto shared = static_cast<size_t>(std::ranges::mismatch(misspelling, name).in1 - misspelling.begin());
    const size_t length = misspelling.size() - (misspelling.substr(0, shared).find_last_of("_/:") + 1);
    return length == 1 && name.size() == misspelling.size() ? 0 : (length + 2) / 3;
}

} // namespace

std::string lower_case(std::string_view text) {
    const ComposedName whole(text);
    std::string result;
    result.reserve(text.size());
    for (std::string_view rest = whole.text(); !rest.empty();) {
        utf8proc_int32_t code = 0;
        const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(rest.data());
        const utf8proc_ssize_t size =
            is_ascii(rest.front()) ? 0 : utf8proc_iterate(bytes, std::ssize(rest), &code);
        if (size > 0) {
            // By way of the capital, which some small letters share: σ and ς.
            std::array<utf8proc_uint8_t, 4> letter{};
            result.append(letter.begin(),
                          letter.begin() +
                              utf8proc_encode_char(utf8proc_tolower(utf8proc_toupper(code)), letter.data()));
        } else {
            result += in_ascii_lower_case(rest.front());
        }
        rest.remove_prefix(size > 0 ? static_cast<size_t>(size) : 1);
    }
    return result;
}

bool equal_ignoring_case(std::string_view left, std::string_view right) {
    for (size_t at = 0; at < left.size() && at < right.size(); ++at) {
        if (!is_ascii(left[at]) || !is_ascii(right[at])) {
            return left == right || lower_case(left) == lower_case(right);
        }
        if (in_ascii_lower_case(left[at]) != in_ascii_lower_case(right[at])) {
            return false;
        }
    }
    return left.size() == right.size();
}

std::optional<size_t> nearest_name(std::string_view name, std::span<const std::string> candidates) {
    constexpr size_t longest_compared = 200;
    const auto is_same = [&](const std::string& candidate) { return equal_ignoring_case(name, candidate); };
    if (const auto same = std::ranges::find_if(candidates, is_same); same != candidates.end()) {
        return static_cast<size_t>(same - candidates.begin());
    }
    const std::string wanted = lower_case(name.substr(0, longest_compared));
    std::optional<size_t> nearest;
    size_t fewest_edits = SIZE_MAX;
    for (size_t index = 0; index < candidates.size(); ++index) {
        const std::string candidate =
            lower_case(std::string_view(candidates[index]).substr(0, longest_compared));
        const size_t most_edits = std::min(most_typos(wanted, candidate), fewest_edits);
        if (std::max(wanted.size(), candidate.size()) - std::min(wanted.size(), candidate.size()) >
            most_edits) {
            continue;
        }
        if (const size_t edits = edit_distance(wanted, candidate);
            edits <= most_edits && edits < fewest_edits) {
            fewest_edits = edits;
            nearest = index;
        }
    }
    return nearest;
}

std::string unknown_name(std::string_view kind, std::string_view name,
                         std::span<const std::string> candidates) {
    constexpr size_t most_listed = 12;
    std::string message = fmt::format(R"(unknown {} "{}")", kind, name);
    if (const auto nearest = nearest_name(name, candidates)) {
        return fmt::format(R"({}; did you mean "{}"?)", message, candidates[*nearest]);
    }
    if (candidates.empty() || candidates.size() > most_listed) {
        return message;
    }
    return fmt::format("{}; the choices are {}", message, fmt::join(candidates, ", "));
}

} // namespace ebertan::core
