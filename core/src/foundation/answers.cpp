#include "foundation/answers.hpp"

#include <algorithm>

namespace ebertan::core {

void Answers::lay_out(Given given) {
    given_ = std::move(given);
    for (auto& [question, answers] : given_) {
        std::ranges::reverse(answers);
    }
}

void Answers::keep(uint64_t question, std::string answer) {
    const std::scoped_lock lock(mutex_);
    given_[question].push_back(std::move(answer));
}

std::optional<std::string> Answers::next(uint64_t question) {
    const std::scoped_lock lock(mutex_);
    const auto found = given_.find(question);
    if (found == given_.end() || found->second.empty()) {
        return std::nullopt;
    }
    std::string answer = std::move(found->second.back());
    found->second.pop_back();
    return answer;
}

} // namespace ebertan::core
