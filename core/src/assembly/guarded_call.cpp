#include "assembly/guarded_call.hpp"

#include <exception>

namespace ebertan::core {

std::string failure_by_exception(const char* function) {
    try {
        throw;
    } catch (const std::exception& exception) {
        return std::string(function) + " threw an exception: " + exception.what();
    } catch (...) {
        return std::string(function) + " threw an exception";
    }
}

std::string failure_by_status(const char* function, ebt_status status) {
    if (status == EBT_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
    return std::string(function) + " failed with status " + std::to_string(status);
}

} // namespace ebertan::core
