#pragma once

#include <stdexcept>
#include <string>

namespace ebertan::studio {

enum class HttpStatus {
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    Conflict = 409,
    LengthRequired = 411,
    TooLarge = 413
};

// Any other exception answers a request with HttpStatus::BadRequest.
class Refusal : public std::runtime_error {
public:
    Refusal(HttpStatus status, const std::string& message) : std::runtime_error(message), status_(status) {}
    [[nodiscard]] HttpStatus status() const { return status_; }

private:
    HttpStatus status_;
};

// Of a request's body, and of a file that is read.
constexpr size_t most_mebibytes = 4;
constexpr size_t most_bytes = most_mebibytes << 20U;

} // namespace ebertan::studio
